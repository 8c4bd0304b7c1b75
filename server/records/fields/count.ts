import { sql } from 'kysely';
import type { CountField } from '../../../resources/define/fields/count';
import { valueFacet } from './filter-field';
import type { Reader } from '../records';
import type { ServerPart, Slot } from './server-part';

export const countPart: ServerPart<CountField> = {
  columns: () => [],
  restored: () => undefined,
  select: (slot, reader) => ({ [slot.name]: counted(slot, reader) }),
  facets: (slot, reader) => ({ [slot.name]: valueFacet('number', counted(slot, reader), true) }),
};

function counted({ field }: Slot<CountField>, { catalogue }: Reader) {
  const { table, parent } = catalogue.get(field.child);
  return sql`(select count(*) from ${sql.id(table)} t where ${sql.id('t', parent?.field ?? '')} = r.id)`;
}
