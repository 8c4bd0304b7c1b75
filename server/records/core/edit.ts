import type { Problem } from '../../../i18n/server/phrase';
import type { Values } from '../../../resources/define/fields/field-type';

/** The pending change to one record during a write. */
export interface Edit<Row extends Values = Values> {
  /** The record as it is stored, or null for a new record. */
  before: Row | null;
  /** The record as it will be after the write. */
  values: Row;
  /** The fields whose values differ. For a new record, these are the fields that are not empty. */
  changed: Set<string>;
  /** What is wrong, by the name of the field. */
  problems: Record<string, Problem>;
  /** The values of the schema's `instructions`. */
  instructions?: Values;
}

/** Returns the edits that set a field to a new value that is neither empty nor invalid. */
export function editsWithNewValue<E extends Edit>(edits: readonly E[], name: string): E[] {
  return edits.filter(
    (edit) => edit.changed.has(name) && edit.values[name] !== null && !hasProblem(edit, name),
  );
}

export function hasProblem({ problems }: Edit, name: string): boolean {
  for (const key in problems) if (key === name || key.startsWith(`${name}.`)) return true;
  return false;
}

export function isValid({ problems }: Edit): boolean {
  return Object.keys(problems).length === 0;
}
