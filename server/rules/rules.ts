/** A file in this folder exports `Rules` for one resource as its default, and is found by being here. */
export type { Rules } from '../records/core/rules';
