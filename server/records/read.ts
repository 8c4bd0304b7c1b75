import { sql } from 'kysely';
import user from '../../resources/access/user';
import { shownKey } from '../../resources/define/fields';
import type { Values } from '../../resources/define/fields/field-type';
import { IMPLICIT_COLUMNS } from '../../resources/define/implicit-columns';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Row, RowOf } from '../../resources/define/row';
import { serverPart } from './fields';
import { computeCells } from './fields/computed';
import { ownColumn } from './fields/plain';
import { bindFieldsIn } from './fields/server-part';
import { decodeCells, selectList, selectSource } from './fields/bound-fields';
import { inBatches } from '../event-loop';
import { memoise } from '../memoise';
import { Refusal } from '../refusal';
import { queryByIds } from './fields/query-by-ids';
import type { Reader } from './core/reader';

/** The resource of the users who create and update records. Generic code knows no other resource by name. */
export const AUTHORS: Resource = user;

/** More rows than this are read in parts, so that other requests get a turn in between. */
const BATCH = 250;

/** Sorts a resource's fields by what reading them takes. */
const fieldsToRead = memoise((resource: Resource) => {
  const { created_at, updated_at } = IMPLICIT_COLUMNS;
  const all = bindFieldsIn(resource, resource.table, { ...resource.fields, created_at, updated_at });
  return {
    all,
    decoded: all.filter(({ field }) => serverPart(field).decode),
    loaded: all.filter(({ field }) => serverPart(field).load),
    computed: all.filter(({ field }) => field.compute),
  };
});

/** Returns the records with these ids, in the order of the ids. Ids that no record has are left out. */
export async function readRows<R extends Resource>(
  reader: Reader,
  resource: R,
  ids: readonly number[],
): Promise<RowOf<R>[]>;
export async function readRows(reader: Reader, resource: Resource, ids: readonly number[]): Promise<Row[]> {
  if (ids.length === 0) return [];
  if (ids.length > BATCH) {
    const batches = [];
    for await (const some of inBatches(ids, BATCH)) batches.push(await readRows(reader, resource, some));
    return batches.flat();
  }
  const byId = new Map((await readWhere(reader, resource, 'id', ids)).map((row) => [row.id, row]));
  return ids.map((id) => byId.get(id)).filter((row) => row !== undefined);
}

/** Returns the records that belong to a parent, in no particular order. */
export async function readChildren<R extends Resource>(
  reader: Reader,
  resource: R,
  parentId: number,
): Promise<RowOf<R>[]>;
export async function readChildren(reader: Reader, resource: Resource, parentId: number): Promise<Row[]> {
  return resource.parent ? readWhere(reader, resource, resource.parent.field, [parentId]) : [];
}

async function readWhere(
  reader: Reader,
  resource: Resource,
  column: string,
  ids: readonly number[],
): Promise<Row[]> {
  const fields = fieldsToRead(resource);
  const author = (key: string) =>
    sql`(select ${sql.id('t', AUTHORS.title)} from ${sql.id(AUTHORS.table)} t where t.id = ${ownColumn(`${key}_id`)}) as ${sql.id(key)}`;

  const rows = await queryByIds<Row>(
    reader,
    [fields, column],
    ids,
    (isInIds) => sql`
    select r.id, r.version, ${author('created_by')}, ${author('updated_by')}, ${selectList(serverPart, reader, fields.all)}
    from ${selectSource(serverPart, reader, resource.table, fields.all)} where ${isInIds(ownColumn(column))}`,
  );
  decodeCells(serverPart, reader, fields.decoded, rows);
  await Promise.all(
    fields.loaded.flatMap((bound) => serverPart(bound.field).load?.(bound, reader, rows) ?? []),
  );
  for (const bound of fields.computed) computeCells(bound, reader, rows);
  for (const rules of reader.rulesFor(resource.table)) if (rules.present) await rules.present(reader, rows);
  return rows;
}

/** Returns one record, or throws a 404. */
export async function readRow<R extends Resource>(
  reader: Reader,
  resource: R,
  id: number,
): Promise<RowOf<R>> {
  const [row] = await readRows(reader, resource, [id]);
  if (!row) throw new Refusal(404, 'notFound');
  return row;
}

/** Returns one record as `show`, `store` and `update` send it, with the extras that are too costly for a list. */
export async function showRow(reader: Reader, resource: Resource, id: number): Promise<Row> {
  const row = await readRow(reader, resource, id);
  const extras = [];
  for (const rules of reader.rulesFor(resource.table))
    if (rules.expand) extras.push(await rules.expand(reader, row));
  return Object.assign(row, ...extras);
}

/** Returns only the named fields of a row. A reference comes with its target's name. */
export function pickFields(resource: Resource, row: Values, names: readonly string[]): Values {
  const keys = names.flatMap((name) => {
    if (name === 'id') return name;
    const field = fieldOf(resource, name);
    return [name, shownKey(name, field), ...(serverPart(field).extraKeys?.(name) ?? [])];
  });
  return Object.fromEntries(keys.map((key) => [key, row[key]]));
}
