import { sql } from 'kysely';
import type { CountField } from '../../../resources/define/fields/count';
import { valueFilterField } from './filter-field';
import type { Reader } from '../core/reader';
import type { ServerPart, BoundField } from './server-part';

export const countPart: ServerPart<CountField> = {
  columns: () => [],
  restored: () => undefined,
  select: (bound, reader) => ({ [bound.name]: counted(bound, reader) }),
  filterFields: (bound, reader) => ({
    [bound.name]: valueFilterField('number', counted(bound, reader), true),
  }),
};

function counted({ field }: BoundField<CountField>, { catalogue }: Reader) {
  const { table, parent } = catalogue.get(field.child);
  return sql`(select count(*) from ${sql.id(table)} t where ${sql.id('t', parent?.field ?? '')} = r.id)`;
}
