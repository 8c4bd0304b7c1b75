/** Every rule file in this folder is loaded automatically. Its default export is the `Rules` of one resource. */
export type { Rules } from '../records/core/rules';
