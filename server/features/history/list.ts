import { sql, type Selectable } from 'kysely';
import { parseDisplayId } from '../../../contract/display-id';
import type { Page } from '../../../contract/envelope';
import type { HistoryEntry, HistoryQuery } from '../../../contract/calls/history';
import type { HistoryAction } from '../../../contract/history';
import { toZonedIso } from '../../../contract/instant';
import { phrase } from '../../../i18n/server/phrase';
import { emptyValue, isSame } from '../../../resources/define/fields';
import { isView, ownedChildren, type Resource } from '../../../resources/define/resource';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import type { Sql } from '../../db/database';
import type { SystemTables } from '../../db/system-tables';
import { escapeLike } from '../../db/text-index';
import { badParameter } from '../../http/validation';
import { conditionFor } from '../../records/conditions';
import { valueFilterField } from '../../records/fields/filter-field';
import { listIds } from '../../records/list';
import type { Reader } from '../../records/core/reader';
import { changeOf, deletedRows } from '../../records/history';

type Stored = Selectable<SystemTables['audit']>;

/** Of each resource, the history of so many records that a search finds. */
const FOUND_RECORDS = 200;

/** A page of the entries about resources that the actor may view. */
export async function listHistory(
  reader: Reader,
  actor: Actor,
  query: HistoryQuery,
): Promise<Page<HistoryEntry>> {
  const stored = reader.catalogue.all.filter((each) => !isView(each));
  const viewable = stored.filter(({ permissions }) => hasAnyPermission(actor, permissions.view));
  const conditions = await conditionsOf(reader, viewable, query);
  if (viewable.length < stored.length)
    conditions.push(
      reader.dialect.inList(
        sql`resource`,
        viewable.map(({ table }) => table),
      ),
    );

  const source = sql`audit ${conditions.length > 0 ? sql`where ${sql.join(conditions, sql` and `)}` : sql``}`;
  const [{ rows }, counted] = await Promise.all([
    sql<Stored>`select * from ${source} order by id ${sql.raw(query.sort_direction)}
      limit ${query.pagesize} offset ${(query.current_page - 1) * query.pagesize}`.execute(reader.slowDb),
    sql<{ total: number }>`select count(*) as total from ${source}`.execute(reader.slowDb),
  ]);

  const result: HistoryEntry[] = [];
  for (const row of rows)
    result.push(
      await toHistoryEntry(
        reader,
        row,
        viewable.find(({ table }) => table === row.resource),
      ),
    );
  return { result, total_data: counted.rows[0]?.total ?? 0 };
}

async function conditionsOf(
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
  for (const [field, condition] of [
    ['start_date', 'greater_than_equal'],
    ['end_date', 'less_than_equal'],
  ] as const) {
    const value = query[field];
    if (value)
      conditions.push(
        conditionFor(valueFilterField('instant', sql`at`), { field, condition, value }, reader.timeZone),
      );
  }
  if (search) conditions.push(await searchFor(reader, viewable, search));
  return conditions;
}

/** By who did it, by a value that changed, or by the record's displayed id or title. */
async function searchFor(
  reader: Reader,
  viewable: readonly Resource[],
  search: string,
): Promise<Sql<boolean>> {
  const pattern = `%${escapeLike(search)}%`;
  const hits = [sql`user_name`, sql`changes`].map((column) => reader.dialect.likeAnyCase(column, pattern));
  for (const resource of viewable) {
    const searchIn = resource.title in resource.fields ? [resource.title] : [];
    const found = await listIds(reader, resource, {
      search,
      searchIn,
      sort: [{ column: 'id', descending: true }],
      limit: FOUND_RECORDS,
    });
    const ids = found.concat(parseDisplayId(resource.idPrefix, search) ?? []);
    if (ids.length > 0)
      hits.push(
        sql`id in (select id from audit where resource = ${resource.table} and ${reader.dialect.inList(sql`record_id`, ids)})`,
      );
  }
  return sql`(${sql.join(hits, sql` or `)})`;
}

async function toHistoryEntry(
  { db, timeZone }: Reader,
  row: Stored,
  resource?: Resource,
): Promise<HistoryEntry> {
  const { id, user_name, record_id } = row;
  const [deleted] = deletedRows(row)[row.resource] ?? [];
  const hasTitle = resource && resource.title in resource.fields;
  const current = hasTitle
    ? await sql<{
        title: string;
      }>`select ${sql.id(resource.title)} as title from ${sql.id(resource.table)} where id = ${record_id}`.execute(
        db,
      )
    : undefined;
  const lost = Object.entries(resource?.fields ?? {})
    .filter(
      ([name, field]) =>
        deleted && name in deleted && !field.derived && !isSame(field, deleted[name], emptyValue(field)),
    )
    .map(([name]) => [name, resource && changeOf(resource, name, deleted ?? {}, {})]);

  return {
    id,
    at: toZonedIso(new Date(row.at), timeZone),
    user_name,
    action: row.action as HistoryAction,
    resource: row.resource,
    record_id,
    title:
      current?.rows[0]?.title ??
      (hasTitle && deleted?.[resource.title] ? String(deleted[resource.title]) : null),
    changes: deleted
      ? Object.fromEntries(lost)
      : row.action === 'delete'
        ? null
        : JSON.parse(row.changes ?? 'null'),
    restorable: deleted !== undefined,
  };
}
