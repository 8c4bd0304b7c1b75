import type { Values } from '../../../resources/define/fields/field-type';
import type { Problems } from '../../refusal';

/** One record on its way through a write. */
export interface Edit<Row extends Values = Values> {
  /** As it is stored; null for a new one. */
  before: Row | null;
  /** As it will be. */
  values: Row;
  /** The fields whose values differ. For a new record, those that are not empty. */
  changed: Set<string>;
  problems: Problems;
  /** The values of the schema's `instructions`. */
  instructions?: Values;
}

/** The edits that give a field a new value, one that is not empty and has not been refused. */
export function newValues<E extends Edit>(edits: readonly E[], name: string): E[] {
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
