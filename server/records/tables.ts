import type { Catalogue } from '../../resources/define/catalogue';
import type { Fields } from '../../resources/define/fields';
import { isView, type Resource } from '../../resources/define/resource';
import type { ValueOf } from '../../resources/define/row';
import { tableSpecs, type TableDefinitions } from '../db/define-table';
import { SYSTEM_TABLES } from '../db/system-tables';
import type { ColumnSpec, IndexSpec, TableSpec } from '../db/table-spec';
import { serverPart } from './fields';
import { ownTableName } from './fields/own-table';
import { bindFields, type TableOf } from './fields/server-part';
import { tableColumns, indexesOf } from './fields/bound-fields';
import { StartupError } from '../refusal';
import { comparedColumns } from './unique';

/** Every resource has these columns. The authors have no foreign key, so that they can still be deleted. */
const COMMON_COLUMNS: ColumnSpec[] = [
  { name: 'version', type: 'integer', notNull: true },
  { name: 'created_at', type: 'instant', notNull: true },
  { name: 'updated_at', type: 'instant', notNull: true },
  { name: 'created_by_id', type: 'integer' },
  { name: 'updated_by_id', type: 'integer' },
];

/** The Kysely type of a resource's table: `db.withTables<{ port: Stored<typeof port> }>()`. */
export type Stored<R extends { fields: Fields }> = StoredFields<R['fields']> & {
  version: number;
  created_at: string;
  created_by_id: number | null;
};

/** The Kysely type of the table that holds the entries of a `rows` field. */
export type StoredEntry<F extends { fields: Fields }> = StoredFields<F['fields']> & { owner_id: number };

type StoredFields<F extends Fields> = { id: number } & {
  [
    Name in keyof F as F[Name] extends { type: 'rows' | 'references' | 'count' } | { compute: unknown }
      ? never
      : Name
  ]: F[Name] extends { type: 'emails' } ? string | null : ValueOf<F[Name]>;
} & {
  [Name in keyof F & string as F[Name] extends { type: 'text' } ? `${Name}__folded` : never]: string | null;
} & {
  [Name in keyof F & string as F[Name] extends { lookup: true } ? `${Name}__loose` : never]: string | null;
};

/** Returns every table that the database should have: those of the system, the features and the resources. */
export function tablesFor(catalogue: Catalogue, featureTables: TableDefinitions): TableSpec[] {
  const system = tableSpecs({ ...SYSTEM_TABLES, ...featureTables });
  const stored = catalogue.all.filter((resource) => !isView(resource));
  const clash = stored.find(({ table }) => system.some(({ name }) => name === table));
  if (clash)
    throw new StartupError(`A resource cannot be named "${clash.name}": Haluan has a table of that name.`);
  return [...system, ...stored.flatMap((resource) => resourceTables(resource, tableResolver(catalogue)))];
}

export function tableResolver(catalogue: Catalogue): TableOf {
  return (name) => catalogue.get(name).table;
}

function resourceTables(resource: Resource, tableOf: TableOf): TableSpec[] {
  const boundFields = bindFields(resource);
  const main: TableSpec = {
    name: resource.table,
    columns: [...COMMON_COLUMNS, ...tableColumns(serverPart, boundFields, tableOf)],
    indexes: withoutRedundant([
      ...indexesOf(serverPart, boundFields),
      ...(resource.indexes ?? []).map((columns) => ({ columns })),
      ...(resource.unique ?? []).map((names) => ({
        columns: comparedColumns(resource, names).map(({ name }) => name),
      })),
    ]),
    owner: { resource: resource.name, column: 'id' },
  };
  const ownerId: ColumnSpec = {
    name: 'owner_id',
    type: 'integer',
    notNull: true,
    target: main.name,
    cascade: true,
  };
  const ownTables = boundFields.flatMap((bound): TableSpec[] => {
    const own = serverPart(bound.field).ownTable?.(bound, tableOf);
    if (!own) return [];
    const columns = [ownerId, ...own.columns];
    const indexes = withoutRedundant([{ columns: [ownerId.name] }, ...own.indexes]);
    const owner = { resource: resource.name, column: ownerId.name };
    return [{ name: ownTableName(bound), columns, indexes, owner }];
  });
  return [main, ...ownTables];
}

/** Drops each non-unique index whose columns are a prefix of another index, which does its work too. */
function withoutRedundant(indexes: IndexSpec[]): IndexSpec[] {
  const isPrefix = (short: IndexSpec, long: IndexSpec) =>
    long.columns.join().startsWith(`${short.columns.join()},`);
  return indexes.filter((index) => index.unique || !indexes.some((other) => isPrefix(index, other)));
}
