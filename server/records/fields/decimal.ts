import { sql } from 'kysely';
import { padded, type DecimalField, type MoneyField } from '../../../resources/define/fields/decimal';
import type { Sql } from '../../db/database';
import { valueFilterField } from './filter-field';
import { ownColumn, valueColumn } from './plain';
import type { ServerPart } from './server-part';

/** SQLite compares the result as a float, which keeps any two decimals of 15 digits apart and in order. */
export const asNumber = (decimal: Sql | string): Sql => sql`cast(${decimal} as numeric)`;

export const decimalPart: ServerPart<DecimalField | MoneyField> = {
  columns: (name, field) => [valueColumn(name, 'decimal', field)],
  select: ({ name }) => ({ [name]: ownColumn(name) }),
  decode: (cell, _reader, field) => padded(String(cell), field),
  filterFields: ({ name }) => ({ [name]: valueFilterField('decimal', asNumber(ownColumn(name))) }),
};
