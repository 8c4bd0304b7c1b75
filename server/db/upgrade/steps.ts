import type { Field } from '../../../resources/define/fields';
import type { Cell, Db } from '../database';

/** Raise this version when a release stores something that an earlier release would misread. */
export const FORMAT_VERSION = 2;

/** A migration that start-up cannot work out from the schemas. Its `id` is recorded, so that it never runs again. */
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
