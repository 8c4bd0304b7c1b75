import { sql } from 'kysely';
import { toZonedIso } from '../../../contract/instant';
import { initialValue, type Field } from '../../../resources/define/fields';
import type { Sql } from '../../db/database';
import type { ColumnSpec, ColumnType } from '../../db/table-spec';
import { valueFilterField, type FilterFieldKind } from './filter-field';
import { encodeCells } from './cells';
import type { ServerPart } from './server-part';

/** Refers to a column of the record being read, whose table has the alias `r`. */
export function ownColumn(column: string): Sql {
  return sql.id('r', column);
}

/** Describes a field's column. When the column is added, existing records get the field's default. */
export function valueColumn(name: string, type: ColumnType, field: Field): ColumnSpec {
  const column = { name, type, isList: Array.isArray(initialValue(field)) };
  return { ...column, fill: encodeCells([column], { [name]: initialValue(field) })[name] };
}

/** Builds the server part of a field type whose value is stored unchanged in one column. */
function plainPart(type: ColumnType, kind: FilterFieldKind): ServerPart<Field> {
  return {
    columns: (name, field) => [valueColumn(name, type, field)],
    select: ({ name }) => ({ [name]: ownColumn(name) }),
    filterFields: ({ name, field }) => ({
      [name]: valueFilterField(kind, ownColumn(name), field.required && !field.when),
    }),
  };
}

export const integerPart = plainPart('integer', 'number');
export const togglePart = plainPart('integer', 'boolean');
export const dayPart = plainPart('day', 'day');

/** An instant is stored in UTC, and read with the offset of the company's time zone. */
export const instantPart: ServerPart<Field> = {
  ...plainPart('instant', 'instant'),
  columns: (name, field) => [
    { ...valueColumn(name, 'instant', field), normalise: (text) => new Date(text).toISOString() },
  ],
  decode: (cell, { timeZone }) => toZonedIso(new Date(cell), timeZone),
};
