import { sql } from 'kysely';
import type { CountField } from '../../../resources/define/fields/count';
import { valueFilterField } from './filter-field';
import type { Reader } from '../core/reader';
import type { ServerPart, BoundField } from './server-part';

/** A `count` field has no column: the record's children are counted on every read. */
export const countPart: ServerPart<CountField> = {
  columns: () => [],
  restored: () => undefined,
  select: (bound, reader) => ({ [bound.name]: countQuery(bound, reader) }),
  filterFields: (bound, reader) => ({
    [bound.name]: valueFilterField('number', countQuery(bound, reader), true),
  }),
};

function countQuery({ field }: BoundField<CountField>, { catalogue }: Reader) {
  const { table, parent } = catalogue.get(field.child);
  return sql`(select count(*) from ${sql.id(table)} t where ${sql.id('t', parent?.field ?? '')} = r.id)`;
}
