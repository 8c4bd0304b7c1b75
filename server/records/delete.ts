import { sql } from 'kysely';
import { displayId } from '../../contract/display-id';
import { phrase, type Phrase } from '../../i18n/server/phrase';
import { ownedChildren, type Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { queryByIds } from './fields/query-by-ids';
import { authorise } from './core/actor';
import { Refusal } from '../refusal';
import { recordDeletions, type Deletion } from './history';
import { readRow, readRows } from './read';
import type { Writer } from './core/reader';
import { reindex } from './search-index';
import { updateParentTitles } from './titles';

/** The "in use" error lists at most this many ids for each resource. */
const MAX_LISTED_IDS = 3;

/** The records of one resource that a deletion removes. */
interface DeletedGroup {
  resource: Resource;
  rows: Row[];
  /** The resource that these records are deleted with. */
  owner?: Resource;
}

/** Deletes records with everything they own, and refuses any that is in use. */
export async function deleteRecords(
  writer: Writer,
  resource: Resource,
  ids: readonly number[],
): Promise<void> {
  authorise(writer.actor, resource, 'delete');
  for (const id of ids) await deleteTogether(writer, resource, [await readRow(writer, resource, id)]);
}

/**
 * Every deletion goes through here. It takes a few statements for any number of records,
 * but a refusal names only the first of them, whichever is in use.
 */
export async function deleteTogether(writer: Writer, resource: Resource, rows: Row[]): Promise<void> {
  const [first] = rows;
  if (!first) return;
  authorise(writer.actor, resource, 'delete');
  const deleted = await withOwned(writer, { resource, rows });
  for (const group of deleted) {
    const rules = writer.rulesFor(group.resource.table);
    for (const each of rules) await each.guard?.(writer, group.rows);
    for (const each of rules) await each.checkDelete?.(writer, group.rows);
  }
  const uses = await usesOf(writer, deleted);
  if (uses.length > 0) {
    const title = first[resource.title];
    throw new Refusal(409, 'inUse', {
      record: title ? `"${String(title)}"` : displayId(resource.idPrefix, first.id),
      uses,
    });
  }

  for (const group of deleted.toReversed()) await deleteGroup(writer, group);
  await updateParentTitles(writer, resource, rows);
  await recordDeletions(writer, resource, byRecord(deleted));
  for (const group of deleted) {
    for (const rules of writer.rulesFor(group.resource.table)) await rules.afterDelete?.(writer, group.rows);
  }
}

/** Sorts the deleted rows under the records of the first group, since each is restored by itself. */
function byRecord(deleted: readonly DeletedGroup[]): Deletion[] {
  const deletions: Deletion[] = [];
  const deletionOf = new Map<string, Deletion>();
  for (const { resource, rows, owner } of deleted) {
    for (const row of rows) {
      const deletion = (owner &&
        deletionOf.get(`${owner.table} ${String(row[resource.parent?.field ?? ''])}`)) ?? { row, rows: {} };
      if (!owner) deletions.push(deletion);
      (deletion.rows[resource.table] ??= []).push(row);
      deletionOf.set(`${resource.table} ${row.id}`, deletion);
    }
  }
  return deletions;
}

const groupIds = ({ rows }: DeletedGroup) => rows.map(({ id }) => id);

async function deleteGroup(writer: Writer, group: DeletedGroup): Promise<void> {
  const ids = groupIds(group);
  const { rows } = await sql<{ id: number; created_by_id: number | null }>`
    delete from ${sql.id(group.resource.table)} where ${writer.dialect.inList(sql.id('id'), ids)}
    returning id, created_by_id`.execute(writer.db);
  await reindex(writer, group.resource, ids);
  // A row is read with its author's name only, but restoring the row needs the author's id.
  const authors = new Map(rows.map(({ id, created_by_id }) => [id, created_by_id]));
  for (const row of group.rows) row.created_by_id = authors.get(row.id);
}

/** Returns the group, followed by the records that it owns, at any depth. */
async function withOwned(writer: Writer, group: DeletedGroup): Promise<DeletedGroup[]> {
  const groups = [group];
  for (const child of ownedChildren(writer.catalogue, group.resource)) {
    const rows = await queryByIds(
      writer,
      [child, 'ids of owned'],
      groupIds(group),
      (isInIds) =>
        sql<{
          id: number;
        }>`select id from ${sql.id(child.table)} where ${isInIds(sql.id(child.parent?.field ?? ''))} order by id`,
    );
    const ownedIds = rows.map(({ id }) => id);
    const owned = await readRows(writer, child, ownedIds);
    if (owned.length > 0)
      groups.push(...(await withOwned(writer, { resource: child, rows: owned, owner: group.resource })));
  }
  return groups;
}

/** Describes the records that refer to the deleted ones and would remain, with one phrase for each table. */
async function usesOf(
  { db, dialect, tables, catalogue }: Writer,
  deleted: readonly DeletedGroup[],
): Promise<Phrase[]> {
  const deletedIdsIn = (table?: string) =>
    deleted.filter(({ resource }) => resource.table === table).flatMap(groupIds);
  const uses: Phrase[] = [];

  for (const { name, columns, owner } of tables) {
    const referring = columns
      .filter(({ target, cascade, derived }) => !cascade && !derived && deletedIdsIn(target).length > 0)
      .map((column) => dialect.inList(sql.id(column.name), deletedIdsIn(column.target)));
    if (!owner || referring.length === 0) continue;

    const referrer = catalogue.get(owner.resource);
    const { rows } = await sql<{ id: number; total: number }>`
      select id, count(*) over () as total from (
        select distinct ${sql.id(owner.column)} as id from ${sql.id(name)}
        where (${sql.join(referring, sql` or `)}) and not ${dialect.inList(sql.id(owner.column), deletedIdsIn(referrer.table))}
      ) users order by id limit ${MAX_LISTED_IDS}`.execute(db);
    if (!rows[0]) continue;
    const more = rows[0].total - rows.length;
    const ids = rows.map(({ id }) => displayId(referrer.idPrefix, id));
    uses.push(phrase(more > 0 ? 'useAndMore' : 'use', { resource: referrer.label, ids, more }));
  }
  return uses;
}
