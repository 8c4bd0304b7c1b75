import { sql } from 'kysely';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Cells } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import { internalName } from '../../db/table-spec';
import type { Writer } from '../core/reader';
import type { Saved, BoundField } from './server-part';

export function ownTableName({ table, name }: BoundField): string {
  return internalName(table, name);
}

/** Gives each row the list of its own entries, in the order given. */
export function attachEntries(
  { name }: BoundField,
  rows: readonly (Values & { id: number })[],
  entries: readonly (Values & { owner_id: number })[],
): void {
  const lists = new Map(rows.map((row): [number, Values[]] => [row.id, []]));
  for (const { owner_id, ...entry } of entries) lists.get(owner_id)?.push(entry);
  for (const row of rows) row[name] = lists.get(row.id);
}

/** Replaces all that the saved records had in the field's table. */
export async function replaceEntries(
  bound: BoundField,
  writer: Writer,
  saved: readonly Saved[],
  entries: readonly Cells[],
) {
  const table = ownTableName(bound);
  const stored = saved.filter(({ isNew }) => !isNew).map(({ id }) => id);
  if (stored.length > 0) {
    await sql`delete from ${sql.id(table)} where ${writer.dialect.inList(sql.id('owner_id'), stored)}`.execute(
      writer.db,
    );
  }
  await insertRows(writer, table, entries);
}

/** The entries in a value of a type whose values are lists. */
export function entriesOf(value: unknown): Values[] {
  return Array.isArray(value) ? value : [];
}
