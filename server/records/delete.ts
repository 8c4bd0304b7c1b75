import { sql } from 'kysely';
import { displayId } from '../../contract/display-id';
import { phrase, type Phrase } from '../../i18n/server/phrase';
import { ownedChildren, type Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { authorise } from './core/actor';
import { Refusal } from '../refusal';
import { recordDeletion } from './history';
import { readRow, readRows } from './read';
import type { Writer } from './core/reader';
import { reindex } from './search-index';

const NAMED_USERS = 3;

/** Records of one resource that a deletion takes. */
export interface DeletedGroup {
  resource: Resource;
  rows: Row[];
}

/** The one way by which records are deleted. Each takes along what it owns, and none may be in use. */
export async function deleteRecords(
  writer: Writer,
  resource: Resource,
  ids: readonly number[],
): Promise<void> {
  authorise(writer.actor, resource, 'delete');
  for (const id of ids) {
    const row = await readRow(writer, resource, id);
    const deleted = await withOwned(writer, { resource, rows: [row] });
    for (const group of deleted) {
      const rules = writer.rulesFor(group.resource.table);
      for (const each of rules) await each.guard?.(writer, group.rows);
      for (const each of rules) await each.checkDelete?.(writer, group.rows);
    }

    const uses = await usesOf(writer, deleted);
    if (uses.length > 0) {
      const title = row[resource.title];
      throw new Refusal(409, 'inUse', {
        record: title ? `"${String(title)}"` : displayId(resource.idPrefix, id),
        uses,
      });
    }

    for (const group of deleted.toReversed()) {
      const { rows } = await sql<{
        id: number;
        created_by_id: number | null;
      }>`delete from ${sql.id(group.resource.table)}
        where ${writer.dialect.inList(sql.id('id'), idsOf(group))} returning id, created_by_id`.execute(
        writer.db,
      );
      await reindex(writer, group.resource, idsOf(group));
      // A row is read with its author's name. To come back, it needs the id.
      for (const each of group.rows)
        each.created_by_id = rows.find((gone) => gone.id === each.id)?.created_by_id;
    }
    await recordDeletion(writer, resource, row, deleted);
    for (const group of deleted) {
      for (const rules of writer.rulesFor(group.resource.table))
        await rules.afterDelete?.(writer, group.rows);
    }
  }
}

const idsOf = ({ rows }: DeletedGroup) => rows.map(({ id }) => id);

/** The group, then what it owns, and what that owns. */
async function withOwned(writer: Writer, group: DeletedGroup): Promise<DeletedGroup[]> {
  const groups = [group];
  for (const child of ownedChildren(writer.catalogue, group.resource)) {
    const name = child.parent?.field ?? '';
    const { rows } = await sql<{ id: number }>`select id from ${sql.id(child.table)}
      where ${writer.dialect.inList(sql.id(name), idsOf(group))} order by id`.execute(writer.db);
    const owned = await readRows(
      writer,
      child,
      rows.map(({ id }) => id),
    );
    if (owned.length > 0) groups.push(...(await withOwned(writer, { resource: child, rows: owned })));
  }
  return groups;
}

/** For each resource with records that refer to the deleted ones and would stay: which records. */
async function usesOf(
  { db, dialect, tables, catalogue }: Writer,
  deleted: readonly DeletedGroup[],
): Promise<Phrase[]> {
  const deletedIdsIn = (table?: string) =>
    deleted.filter(({ resource }) => resource.table === table).flatMap(idsOf);
  const uses: Phrase[] = [];

  for (const { name, columns, owner } of tables) {
    const referring = columns
      .filter(({ target, cascade, derived }) => !cascade && !derived && deletedIdsIn(target).length > 0)
      .map((column) => dialect.inList(sql.id(column.name), deletedIdsIn(column.target)));
    if (!owner || referring.length === 0) continue;

    const user = catalogue.get(owner.resource);
    const { rows } = await sql<{ id: number; total: number }>`
      select id, count(*) over () as total from (
        select distinct ${sql.id(owner.column)} as id from ${sql.id(name)}
        where (${sql.join(referring, sql` or `)}) and not ${dialect.inList(sql.id(owner.column), deletedIdsIn(user.table))}
      ) users order by id limit ${NAMED_USERS}`.execute(db);
    if (!rows[0]) continue;
    const more = rows[0].total - rows.length;
    const ids = rows.map(({ id }) => displayId(user.idPrefix, id));
    uses.push(phrase(more > 0 ? 'useAndMore' : 'use', { resource: user.label, ids, more }));
  }
  return uses;
}
