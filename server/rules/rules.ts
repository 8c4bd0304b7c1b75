import type { Feature } from '../features/feature';

declare module '../records/core/rules' {
  interface Rules {
    /** Calls of its own under `/api`, made with `implement`. */
    routes?: Feature['routes'];
  }
}

/** Every rule file in this folder is loaded automatically. Its default export is the `Rules` of one resource. */
export type { Rules } from '../records/core/rules';
