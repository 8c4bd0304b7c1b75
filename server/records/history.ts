import type { Change } from '../../contract/calls/history';
import { KEPT_DAYS, type HistoryAction } from '../../contract/history';
import { sharedPart, shownKey } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../resources/define/resource';
import { inDays } from '../clock';
import type { Cells, Db } from '../db/database';
import { appendRows, insertRows } from '../db/insert-rows';
import type { Edit } from './core/edit';
import type { Writer } from './core/reader';

/**
 * Writes the history. An entry's `changes` is JSON:
 * - for a creation or a restore, nothing, since the record itself has the values;
 * - for a deletion, the deleted rows by table: the record's own, and then those that it owned;
 * - otherwise a `Change` for each field.
 */

export async function recordSaves(writer: Writer, resource: Resource, edits: readonly Edit[]): Promise<void> {
  const entries = edits.map(({ before, values, changed }) => {
    const names = [...changed].filter((name) => !fieldOf(resource, name).derived);
    const changes =
      before && Object.fromEntries(names.map((name) => [name, changeOf(resource, name, before, values)]));
    const action = before ? 'update' : writer.source === 'restore' ? 'restore' : 'create';
    return auditEntry(writer, action, resource.table, Number(values.id), changes);
  });
  await appendRows(writer, 'audit', entries);
}

/** A deleted record, and by table the rows that restore it: its own, and then those that it owned. */
export interface Deletion {
  row: Values;
  rows: Record<string, Values[]>;
}

export async function recordDeletions(writer: Writer, resource: Resource, deletions: readonly Deletion[]) {
  const entries = deletions.map(({ row, rows }) => ({
    ...auditEntry(writer, 'delete', resource.table, Number(row.id), rows),
    parent_id: resource.parent?.owned ? Number(row[resource.parent.field]) : null,
    expires_at: inDays(KEPT_DAYS.deleted),
  }));
  await appendRows(writer, 'audit', entries);
}

/** Records an event that is not a save of a record, such as a sign-in, and returns the entry's id. */
export async function recordEvent(
  writer: Writer,
  action: HistoryAction,
  table: string,
  id: number | null,
  changes: Record<string, Change> | null = null,
  { blocksUndo = action === 'update' || action === 'merge' } = {},
): Promise<number> {
  const expires_at = action.startsWith('sign_in') ? inDays(KEPT_DAYS.signIns) : null;
  // Such a change leaves `version` alone, so the undoing of an earlier import has to be told of it.
  if (id !== null && blocksUndo)
    await writer.db
      .updateTable('import_change')
      .set({ version: 0 })
      .where('record_id', '=', id)
      .where('resource', '=', table)
      .execute();
  const entry = { ...auditEntry(writer, action, table, id, changes), expires_at };
  return Number((await insertRows(writer, 'audit', [entry]))[0]);
}

/** Renames one key of a record in the stored history entries. */
export async function renameInHistory(db: Db, table: string, from: string, to: string): Promise<void> {
  const renamed = (values: Values) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key === from ? to : key, value]));
  const entries = await db
    .selectFrom('audit')
    .select(['id', 'action', 'changes'])
    .where((eb) => eb.or([eb('resource', '=', table), eb('action', '=', 'delete')]))
    .where('changes', 'like', `%"${from}"%`)
    .execute();

  for (const { id, action, changes } of entries) {
    let parsed: Record<string, Values[]> | Values = JSON.parse(changes ?? '{}');
    const deleted = parsed[table];
    if (action !== 'delete') parsed = renamed(parsed);
    else if (Array.isArray(deleted)) parsed[table] = deleted.map(renamed);
    await db
      .updateTable('audit')
      .set({ changes: JSON.stringify(parsed) })
      .where('id', '=', id)
      .execute();
  }
}

export function changeOf(resource: Resource, name: string, before: Values, after: Values): Change {
  const field = fieldOf(resource, name);
  if (sharedPart(field).writeOnly) return {};
  const shown = shownKey(name, field);
  return {
    from: before[name],
    to: after[name],
    ...(shown !== name && { from_name: before[shown], to_name: after[shown] }),
  };
}

/** Returns the rows saved in a deletion's entry, by table. Returns none once the entry has expired. */
export function deletedRows(auditRow: Cells): Record<string, (Values & { id: number })[]> {
  const { action, changes, expires_at } = auditRow;
  return action === 'delete' && changes && String(expires_at) > inDays(0) ? JSON.parse(String(changes)) : {};
}

function auditEntry(
  { actor, now }: Writer,
  action: HistoryAction,
  table: string,
  id: number | null,
  changes: object | null,
) {
  return {
    at: now,
    user_id: actor.id,
    user_name: actor.name,
    action,
    resource: table,
    record_id: id,
    changes: changes && JSON.stringify(changes),
  };
}
