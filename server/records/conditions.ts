import { sql } from 'kysely';
import { addDays, isDay } from '../../contract/calendar-day';
import { CONDITIONS_BY_KIND, type Condition, type Filter, type FilterKind } from '../../contract/filters';
import { fold, loosen, withoutAccents } from '../../contract/folding';
import { parseInstant } from '../../contract/instant';
import { parseDay } from '../../resources/define/fields/day';
import { toBig } from '../../resources/define/fields/decimal';
import { Invalid, invalid } from '../../resources/define/fields/field-type';
import { parseText } from '../../resources/define/fields/text';
import { onOrOff } from '../../resources/define/fields/toggle';
import type { Dialect, Sql } from '../db/database';
import { escapeLike } from '../db/text-index';
import { Refusal } from '../refusal';
import type { Reader } from './core/reader';
import { asNumber } from './fields/decimal';
import type { FilterField, FilterFieldKind } from './fields/filter-field';

/** A filter's value as a range. The ends differ only for a day that is compared with instants. */
interface Operand {
  first: Sql | string | number;
  last: Sql | string | number;
}

type ParseOperand = (value: unknown, field: { label: string }, timeZone: string) => Operand | Invalid;

const exactly = (value: Operand['first'] | Invalid) =>
  value instanceof Invalid ? value : { first: value, last: value };

const KINDS: Record<FilterFieldKind, { filter: FilterKind; parse: ParseOperand }> = {
  text: {
    filter: 'text',
    parse(value, field) {
      const text = parseText(value, { ...field, multiline: true });
      return text instanceof Invalid ? text : exactly(fold(text));
    },
  },
  number: {
    filter: 'number',
    parse(value, field) {
      const number = typeof value === 'boolean' ? NaN : Number(value);
      if (!Number.isFinite(number)) return invalid('notNumber', field);
      // Without the cast, PostgreSQL would read the parameter as an integer, like the column it is compared with.
      return exactly(Number.isSafeInteger(number) ? number : sql`cast(${number} as double precision)`);
    },
  },
  decimal: {
    filter: 'number',
    parse(value, field) {
      const decimal = toBig(value)?.toFixed();
      return exactly(decimal === undefined ? invalid('notDecimal', field) : asNumber(decimal));
    },
  },
  boolean: {
    filter: 'boolean',
    parse: (value, field) => exactly(onOrOff(value) ?? invalid('notToggle', field)),
  },
  day: { filter: 'date', parse: (value, field) => exactly(parseDay(value, field)) },
  instant: {
    filter: 'date',
    parse(value, field, timeZone) {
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

/** A part of a text is found whatever its accents. */
const like =
  (before: string, after: string) =>
  (value: Sql, { first }: Operand, dialect: Dialect) =>
    sql<boolean>`${dialect.withoutAccents(value)} like ${before + escapeLike(withoutAccents(String(first))) + after} escape '\\'`;

const COMPARISONS: Record<
  Exclude<Condition, keyof typeof OPPOSITES | 'is_not_null'>,
  (value: Sql, operand: Operand, dialect: Dialect) => Sql<boolean>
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

/** Returns the SQL condition for one list filter. Error messages call the field `filter.field`. */
export function conditionFor(filterField: FilterField, filter: Filter, reader: Reader): Sql<boolean> {
  const { field: name, condition } = filter;
  const { filter: kind, parse } = KINDS[filterField.kind];
  const known: readonly Condition[] = CONDITIONS_BY_KIND[kind];
  if (!known.includes(condition)) throw new Refusal(400, 'unsuitedCondition', { condition, name, known });

  if (condition === 'not_contain' || condition === 'not_equal' || condition === 'is_null') {
    // An empty value neither contains nor equals anything, so `is not true` makes it match the negated filter.
    return sql`(${conditionFor(filterField, { ...filter, condition: OPPOSITES[condition] }, reader)}) is not true`;
  }
  if (condition === 'is_not_null') return filterField.where((value) => sql`${value} is not null`);

  const operand = parse(filter.value, { label: name }, reader.timeZone);
  if (operand instanceof Invalid) {
    throw new Refusal(400, 'badRequest', { reason: operand.problems.map(({ phrase }) => phrase) });
  }
  const matches = filterField.where((value) => COMPARISONS[condition](value, operand, reader.dialect));
  // Staff find a complete reference number whatever its spaces and punctuation, as visitors do.
  const { looseMatch } = filterField;
  const looseText = condition === 'contain' && looseMatch && loosen(String(operand.first));
  return looseText
    ? sql`(${matches} or ${looseMatch.where((value) => sql`${value} = ${looseText}`)})`
    : matches;
}
