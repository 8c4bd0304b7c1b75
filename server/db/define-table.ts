import type { Generated } from 'kysely';
import type { ColumnSpec, IndexSpec, TableSpec } from './table-spec';

/** Declares a table that belongs to no resource. Both the stored table and its Kysely type follow from that. */

type Columns = Record<string, Omit<ColumnSpec, 'name'>>;

/** By the table's name. */
export type TableDefinitions = Record<string, { columns: Columns; indexes: readonly IndexSpec[] }>;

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
