import { sql, type Selectable } from 'kysely';
import { parseDisplayId } from '../../../contract/display-id';
import type { Page } from '../../../contract/envelope';
import type { HistoryEntry, HistoryQuery } from '../../../contract/calls/history';
import { withoutAccents } from '../../../contract/folding';
import { KEPT_DAYS, type HistoryAction } from '../../../contract/history';
import { toZonedIso } from '../../../contract/instant';
import { phrase } from '../../../i18n/server/phrase';
import { emptyValue, isSame } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { isView, ownedChildren, type Resource } from '../../../resources/define/resource';
import { inDays } from '../../clock';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import type { Db, Sql } from '../../db/database';
import type { SystemTables } from '../../db/system-tables';
import { escapeLike } from '../../db/text-index';
import { badParameter } from '../../http/validation';
import { conditionFor } from '../../records/conditions';
import { valueFilterField } from '../../records/fields/filter-field';
import { listIds } from '../../records/list';
import type { Reader } from '../../records/core/reader';
import { changeOf, deletedRows } from '../../records/history';

type AuditRow = Selectable<SystemTables['audit']>;

/** A search shows the history of at most this many matching records of each resource. */
const MAX_SEARCH_RECORDS = 200;

/** Returns a page of the history entries about resources that the actor may view. */
export async function listHistory(
  reader: Reader,
  actor: Actor,
  query: HistoryQuery,
): Promise<Page<HistoryEntry>> {
  const stored = reader.catalogue.all.filter((each) => !isView(each));
  const viewable = stored.filter(({ permissions }) => hasAnyPermission(actor, permissions.view));
  const conditions = await historyConditions(reader, viewable, query);
  const viewableTables = viewable.map(({ table }) => table);
  if (viewable.length < stored.length) conditions.push(reader.dialect.inList(sql`resource`, viewableTables));

  const source = sql`audit ${conditions.length > 0 ? sql`where ${sql.join(conditions, sql` and `)}` : sql``}`;
  const [{ rows }, counted] = await Promise.all([
    sql<AuditRow>`select * from ${source} order by id ${sql.raw(query.sort_direction)}
      limit ${query.pagesize} offset ${(query.current_page - 1) * query.pagesize}`.execute(reader.slowDb),
    sql<{ total: number }>`select count(*) as total from ${source}`.execute(reader.slowDb),
  ]);

  const result: HistoryEntry[] = [];
  for (const row of rows) {
    const resource = viewable.find(({ table }) => table === row.resource);
    result.push(await toHistoryEntry(reader, row, resource));
  }
  return { result, total_data: counted.rows[0]?.total ?? 0 };
}

async function historyConditions(
  reader: Reader,
  viewable: readonly Resource[],
  query: HistoryQuery,
): Promise<Sql<boolean>[]> {
  const { resource: name, record_id, action, search } = query;
  const named = reader.catalogue.all.find((each) => each.name === name || each.api === name);
  if (name && !named) throw badParameter('resource', phrase('mustBeResource'));
  const conditions: Sql<boolean>[] = [];

  if (named && record_id) {
    const children = query.with_children ? ownedChildren(reader.catalogue, named) : [];
    const ofChildren = children.map(
      ({ table, parent }) => sql`union all select id from audit where resource = ${table}
        and record_id in (
          select id from ${sql.id(table)} where ${sql.id(parent?.field ?? '')} = ${record_id}
          union select record_id from audit where parent_id = ${record_id} and resource || '' = ${table}
        )`,
    );
    conditions.push(
      sql`id in (select id from audit where resource = ${named.table} and record_id = ${record_id} ${sql.join(ofChildren, sql` `)})`,
    );
  } else if (named) conditions.push(sql`resource = ${named.table}`);
  else if (record_id) conditions.push(sql`record_id = ${record_id}`);

  if (action) conditions.push(sql`action = ${action}`);
  const dateField = valueFilterField('instant', sql`at`);
  for (const [field, condition] of [
    ['start_date', 'greater_than_equal'],
    ['end_date', 'less_than_equal'],
  ] as const) {
    const value = query[field];
    if (value) conditions.push(conditionFor(dateField, { field, condition, value }, reader));
  }
  if (search) conditions.push(await historySearchCondition(reader, viewable, search));
  return conditions;
}

/** Matches an entry by its user's name, by a changed value, or by its record's displayed id or title. */
async function historySearchCondition(
  reader: Reader,
  viewable: readonly Resource[],
  search: string,
): Promise<Sql<boolean>> {
  const pattern = `%${escapeLike(withoutAccents(search))}%`;
  const hits = [sql`user_name`, sql`changes`].map((column) =>
    reader.dialect.likeAnyCase(reader.dialect.withoutAccents(column), pattern),
  );
  for (const resource of viewable) {
    const searchIn = resource.title in resource.fields ? [resource.title] : [];
    const sort = [{ column: 'id', descending: true }];
    const found = await listIds(reader, resource, { search, searchIn, sort, limit: MAX_SEARCH_RECORDS });
    const ids = found.concat(parseDisplayId(resource.idPrefix, search) ?? []);
    if (ids.length === 0) continue;
    const isFound = reader.dialect.inList(sql`record_id`, ids);
    hits.push(sql`id in (select id from audit where resource = ${resource.table} and ${isFound})`);
  }
  return sql`(${sql.join(hits, sql` or `)})`;
}

async function toHistoryEntry(
  { db, timeZone }: Reader,
  row: AuditRow,
  resource?: Resource,
): Promise<HistoryEntry> {
  const { id, user_name, record_id } = row;
  const [deleted] = deletedRows(row)[row.resource] ?? [];
  const changes = row.action === 'delete' ? null : JSON.parse(row.changes ?? 'null');

  return {
    id,
    at: toZonedIso(new Date(row.at), timeZone),
    user_name,
    action: row.action as HistoryAction,
    resource: row.resource,
    record_id,
    title: resource ? await readRecordTitle(db, resource, record_id, deleted) : null,
    changes: deleted ? changesOfDeletion(deleted, resource) : changes,
    restorable: deleted !== undefined,
    undoable:
      row.action === 'import' && row.at > inDays(-KEPT_DAYS.imports) && (await hasChangesToUndo(db, id)),
  };
}

async function hasChangesToUndo(db: Db, importId: number): Promise<boolean> {
  const changes = db.selectFrom('import_change').select('id').where('import_id', '=', importId);
  return (await changes.where('is_undone', '=', 0).limit(1).executeTakeFirst()) !== undefined;
}

/** Returns a record's current title, or else the title that it had when it was deleted. */
async function readRecordTitle(db: Db, resource: Resource, id: number | null, deleted?: Values) {
  const { title, table, fields } = resource;
  if (!(title in fields)) return null;
  const source = sql`${sql.id(table)} where id = ${id}`;
  const { rows } = await sql<{ title: string }>`select ${sql.id(title)} as title from ${source}`.execute(db);
  return rows[0]?.title ?? (deleted?.[title] ? String(deleted[title]) : null);
}

function changesOfDeletion(deleted: Values, resource?: Resource) {
  if (!resource) return {};
  const filled = Object.entries(resource.fields).filter(
    ([name, field]) => name in deleted && !field.derived && !isSame(field, deleted[name], emptyValue(field)),
  );
  return Object.fromEntries(filled.map(([name]) => [name, changeOf(resource, name, deleted, {})]));
}
