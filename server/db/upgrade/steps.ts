import type { Field } from '../../../resources/define/fields';
import type { Cell, Db } from '../database';

/** Raise it when a release stores something that an earlier one would misread. */
export const FORMAT_VERSION = 2;

/** A change to stored data that start-up cannot work out from the schemas. `id` marks it as done, for good. */
export type Step = { id: string } & (
  | { addField: { resource: string; field: string; as: Field } }
  | { renameField: { resource: string; from: string; to: string } }
  | { removeField: { resource: string; field: string } }
  | { changeType: { resource: string; field: string; to: Field; convert(old: Cell): unknown } }
  | { renameResource: { from: string; to: string } }
  | { removeResource: string }
  | { run(db: Db): Promise<void> }
);

/** Your own steps. They run in this order, after Haluan's. Add new ones at the end, and never edit one that has run. */
export const STEPS: readonly Step[] = [];
