import { sql } from 'kysely';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Cells } from '../../db/database';
import { appendRows } from '../../db/insert-rows';
import { internalName } from '../../db/table-spec';
import type { Writer } from '../core/reader';
import type { Saved, BoundField } from './server-part';

/** Names the child table in which a `rows` or `references` field stores its entries. */
export function ownTableName({ table, name }: BoundField): string {
  return internalName(table, name);
}

/** Sets the field of each row to the list of its own entries, in the order given. */
export function attachEntries(
  { name }: BoundField,
  rows: readonly (Values & { id: number })[],
  entries: readonly (Values & { owner_id: number })[],
): void {
  const lists = new Map<number, Values[]>();
  // Copying the other keys one by one is several times as quick as `{ owner_id, ...entry }`.
  const keys = Object.keys(entries[0] ?? {}).filter((key) => key !== 'owner_id');
  for (const stored of entries) {
    const entry: Values = {};
    for (const key of keys) entry[key] = stored[key];
    const list = lists.get(stored.owner_id);
    if (list) list.push(entry);
    else lists.set(stored.owner_id, [entry]);
  }
  for (const row of rows) row[name] = lists.get(row.id) ?? [];
}

/** Replaces all the entries that the saved records had in the field's table. */
export async function replaceEntries(
  bound: BoundField,
  writer: Writer,
  saved: readonly Saved[],
  entries: readonly Cells[],
) {
  const table = ownTableName(bound);
  const existingIds = saved.filter(({ isNew }) => !isNew).map(({ id }) => id);
  if (existingIds.length > 0) {
    const isOwned = writer.dialect.inList(sql.id('owner_id'), existingIds);
    await sql`delete from ${sql.id(table)} where ${isOwned}`.execute(writer.db);
  }
  await appendRows(writer, table, entries);
}

/** Returns the entries of a list value, or none if the value is not a list. */
export function entriesOf(value: unknown): Values[] {
  return Array.isArray(value) ? value : [];
}
