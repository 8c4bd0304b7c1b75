import type { Generated } from 'kysely';
import type { ColumnSpec, IndexSpec, TableSpec } from './table-spec';

type Columns = Record<string, Omit<ColumnSpec, 'name'>>;

/** Table definitions by table name. */
export type TableDefinitions = Record<string, { columns: Columns; indexes: readonly IndexSpec[] }>;

/** Declares a table that belongs to no resource. The stored table and its Kysely type are both derived from this. */
export function defineTable<const Given extends Columns>(
  columns: Given,
  indexes: readonly (IndexSpec & { columns: readonly (keyof Given)[] })[] = [],
) {
  return { columns, indexes };
}

type CellOf<Column> =
  (Column extends { type: 'integer' } ? number : string) | (Column extends { notNull: true } ? never : null);

export type TableTypes<Tables extends TableDefinitions> = {
  [Table in keyof Tables]: { id: Generated<number> } & {
    -readonly [Name in keyof Tables[Table]['columns']]: CellOf<Tables[Table]['columns'][Name]>;
  };
};

export function tableSpecs(tables: TableDefinitions): TableSpec[] {
  return Object.entries(tables).map(([name, { columns, indexes }]) => ({
    name,
    columns: Object.entries(columns).map(([column, spec]) => ({ name: column, ...spec })),
    indexes,
  }));
}
