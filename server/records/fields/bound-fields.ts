import { sql } from 'kysely';
import type { Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Sql } from '../../db/database';
import type { ColumnSpec, IndexSpec } from '../../db/table-spec';
import type { Reader } from '../core/reader';
import type { ServerPart, BoundField, TableOf } from './server-part';

/** These functions work on a list of fields, for both a resource's table and the table of a `rows` field. */

export type PartOf = (field: Field) => ServerPart<Field>;

export function tableColumns(
  partOf: PartOf,
  boundFields: readonly BoundField[],
  tableOf: TableOf,
): ColumnSpec[] {
  return boundFields.flatMap(({ name, field }) => partOf(field).columns(name, field, tableOf));
}

export function indexesOf(partOf: PartOf, boundFields: readonly BoundField[]): IndexSpec[] {
  return boundFields.flatMap((bound) => partOf(bound.field).indexes?.(bound) ?? []);
}

/** Returns the SQL select list that reads the fields' values. */
export function selectList(partOf: PartOf, reader: Reader, boundFields: readonly BoundField[]): Sql {
  const selected = boundFields.flatMap((bound) => Object.entries(partOf(bound.field).select(bound, reader)));
  return sql.join(selected.map(([key, value]) => sql`${value} as ${sql.id(key)}`));
}

/** Returns the SQL after `from` that `selectList` reads: the table as `r`, and what its fields join to it. */
export function selectSource(
  partOf: PartOf,
  reader: Reader,
  table: string,
  boundFields: readonly BoundField[],
): Sql {
  const joins = boundFields.flatMap((bound) => partOf(bound.field).join?.(bound, reader) ?? []);
  return sql.join([sql`${sql.id(table)} r`, ...joins], sql` `);
}

/** Converts the selected cells into the values that the API sends, in place. */
export function decodeCells(
  partOf: PartOf,
  reader: Reader,
  boundFields: readonly BoundField[],
  rows: readonly Values[],
): void {
  for (const { name, field } of boundFields) {
    const { decode } = partOf(field);
    if (!decode) continue;
    for (const row of rows) {
      const cell = row[name];
      if (typeof cell === 'string' || typeof cell === 'number') row[name] = decode(cell, reader, field);
    }
  }
}
