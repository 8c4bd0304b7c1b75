import { sql } from 'kysely';
import { addDays, isDay } from '../../contract/calendar-day';
import { CONDITIONS_BY_KIND, type Condition, type Filter, type FilterKind } from '../../contract/filters';
import { fold, loosen } from '../../contract/folding';
import { parseInstant } from '../../contract/instant';
import { parseDay } from '../../resources/define/fields/day';
import { Invalid, invalid } from '../../resources/define/fields/field-type';
import { parseText } from '../../resources/define/fields/text';
import { onOrOff } from '../../resources/define/fields/toggle';
import type { Sql } from '../db/database';
import { escapeLike } from '../db/text-index';
import { Refusal } from '../refusal';
import type { FilterField, FilterFieldKind } from './fields/filter-field';

/** What a filter's value stands for. A day, compared with instants, is all of those from `first` to `last`. */
interface Operand {
  first: Sql | string | number;
  last: Sql | string | number;
}

type ReadOperand = (value: unknown, field: { label: string }, timeZone: string) => Operand | Invalid;

const exactly = (value: Operand['first'] | Invalid) =>
  value instanceof Invalid ? value : { first: value, last: value };

const KINDS: Record<FilterFieldKind, { filter: FilterKind; read: ReadOperand }> = {
  text: {
    filter: 'text',
    read(value, field) {
      const text = parseText(value, { ...field, multiline: true });
      return text instanceof Invalid ? text : exactly(fold(text));
    },
  },
  number: {
    filter: 'number',
    read(value, field) {
      const number = typeof value === 'boolean' ? NaN : Number(value);
      if (!Number.isFinite(number)) return invalid('notNumber', field);
      // Uncast, PostgreSQL would read the parameter as an integer, like the column it meets.
      return exactly(Number.isSafeInteger(number) ? number : sql`cast(${number} as double precision)`);
    },
  },
  boolean: {
    filter: 'boolean',
    read: (value, field) => exactly(onOrOff(value) ?? invalid('notToggle', field)),
  },
  day: { filter: 'date', read: (value, field) => exactly(parseDay(value, field)) },
  instant: {
    filter: 'date',
    read(value, field, timeZone) {
      const text = String(value).trim();
      const first = parseInstant(text, timeZone);
      if (!first) return invalid('notIsoInstant', field);
      const next = isDay(text) ? parseInstant(addDays(text, 1), timeZone) : undefined;
      return {
        first: first.toISOString(),
        last: (next ? new Date(next.getTime() - 1) : first).toISOString(),
      };
    },
  },
};

const OPPOSITES = { not_contain: 'contain', not_equal: 'equal', is_null: 'is_not_null' } as const;

const like =
  (before: string, after: string) =>
  (value: Sql, { first }: Operand) =>
    sql<boolean>`${value} like ${before + escapeLike(String(first)) + after} escape '\\'`;

const TESTS: Record<
  Exclude<Condition, keyof typeof OPPOSITES | 'is_not_null'>,
  (value: Sql, operand: Operand) => Sql<boolean>
> = {
  contain: like('%', '%'),
  start_with: like('', '%'),
  end_with: like('%', ''),
  equal: (value, { first, last }) =>
    first === last ? sql`${value} = ${first}` : sql`${value} between ${first} and ${last}`,
  greater_than: (value, { last }) => sql`${value} > ${last}`,
  greater_than_equal: (value, { first }) => sql`${value} >= ${first}`,
  less_than: (value, { first }) => sql`${value} < ${first}`,
  less_than_equal: (value, { last }) => sql`${value} <= ${last}`,
};

/** The SQL for one filter. `filter.field` is the name by which an error calls it. */
export function conditionFor(filterField: FilterField, filter: Filter, timeZone: string): Sql<boolean> {
  const { field: name, condition } = filter;
  const { filter: kind, read } = KINDS[filterField.kind];
  const known: readonly Condition[] = CONDITIONS_BY_KIND[kind];
  if (!known.includes(condition)) throw new Refusal(400, 'unsuitedCondition', { condition, name, known });

  if (condition === 'not_contain' || condition === 'not_equal' || condition === 'is_null') {
    // An empty value neither contains nor equals anything, so it belongs to the opposite.
    return sql`(${conditionFor(filterField, { ...filter, condition: OPPOSITES[condition] }, timeZone)}) is not true`;
  }
  if (condition === 'is_not_null') return filterField.where((value) => sql`${value} is not null`);

  const operand = read(filter.value, { label: name }, timeZone);
  if (operand instanceof Invalid) {
    throw new Refusal(400, 'badRequest', { reason: operand.problems.map(({ phrase }) => phrase) });
  }
  const passes = filterField.where((value) => TESTS[condition](value, operand));
  // Staff find a whole number however it is spaced, as visitors do.
  const loose = condition === 'contain' && filterField.loosely && loosen(String(operand.first));
  return loose
    ? sql`(${passes} or ${filterField.loosely?.where((value) => sql`${value} = ${loose}`)})`
    : passes;
}
