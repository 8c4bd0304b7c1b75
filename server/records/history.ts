import { sharedPart, shownKey } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Db } from '../db/database';
import { insertRows } from '../db/insert-rows';
import type { Doomed } from './delete';
import type { Edit } from './edit';
import type { Writer } from './records';

/**
 * What an entry's `changes` holds, as JSON.
 * - `create`: nothing, since the record itself says it.
 * - `update`: a `Change` for each field that changed.
 * - `delete`: the deleted rows by resource, the record's own and those it took along.
 */
interface Change {
  from?: unknown;
  to?: unknown;
  /** For a reference, what the two records were called at the time. */
  from_name?: unknown;
  to_name?: unknown;
}

export async function recordSaves(writer: Writer, resource: Resource, edits: readonly Edit[]): Promise<void> {
  const entries = edits.map(({ before, values, changed }) => {
    const changes =
      before &&
      Object.fromEntries(
        [...changed]
          .filter((name) => !fieldOf(resource, name).derived)
          .map((name) => [name, changeOf(resource, name, before, values)]),
      );
    return entry(writer, before ? 'update' : 'create', resource.table, Number(values.id), changes);
  });
  await insertRows(writer, 'audit', entries);
}

export async function recordDeletion(
  writer: Writer,
  resource: Resource,
  id: number,
  doomed: readonly Doomed[],
) {
  const rows: Record<string, Values[]> = {};
  for (const group of doomed) (rows[group.resource.table] ??= []).push(...group.rows);
  await recordEvent(writer, 'delete', resource.table, id, rows);
}

export async function recordEvent(
  writer: Writer,
  action: string,
  table: string,
  id: number | null,
  changes: object | null,
) {
  await insertRows(writer, 'audit', [entry(writer, action, table, id, changes)]);
}

/** Makes the stored entries speak of a field by its new name. */
export async function renameInHistory(db: Db, table: string, from: string, to: string): Promise<void> {
  const renamed = (values: Values) =>
    Object.fromEntries(Object.entries(values).map(([key, value]) => [key === from ? to : key, value]));
  const entries = await db
    .selectFrom('audit')
    .select(['id', 'action', 'changes'])
    .where((is) => is.or([is('resource', '=', table), is('action', '=', 'delete')]))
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

function changeOf(resource: Resource, name: string, before: Values, after: Values): Change {
  const field = fieldOf(resource, name);
  if (sharedPart(field).writeOnly) return {};
  const shown = shownKey(name, field);
  return {
    from: before[name],
    to: after[name],
    ...(shown !== name && { from_name: before[shown], to_name: after[shown] }),
  };
}

function entry(
  { actor, now }: Writer,
  action: string,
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
