import { sql } from 'kysely';
import { loosen } from '../../../contract/folding';
import { publicInnerFields, shownKey, type Field } from '../../../resources/define/fields';
import transaction from '../../../resources/transactions/transaction';
import type { Sql } from '../../db/database';
import { internalName } from '../../db/table-spec';
import type { Reader } from '../../records/core/reader';
import { filterCondition, filterFieldsOf } from '../../records/filter-fields';
import type { Role } from '../shipments/parties';
import { ownsPoNumbers } from './po-numbers';

/**
 * Returns the condition that the shipment `r` fits a customer's search. It looks only in its PO numbers and public fields,
 * since a hit on any other would give its value away. Numbers are found whatever their punctuation.
 */
export function searchCondition(reader: Reader, role: Role, search: string): Sql<boolean> {
  const loose = loosen(search);
  const isNumber = (field: Field) => 'lookup' in field && field.lookup;
  const holds = (alias: string, name: string) =>
    loose ? reader.dialect.textIndex.holds(sql.id(alias, internalName(name, 'loose')), loose) : sql`false`;
  const inRows = (name: string, test: Sql) =>
    sql`exists (select 1 from ${sql.id(internalName(transaction.table, name))} e where e.owner_id = r.id and ${test})`;

  const inPublicFields = Object.entries<Field>(transaction.fields).flatMap(([name, field]) => {
    if (!field.search) return [];
    const inner = Object.entries(publicInnerFields(field) ?? {}).filter(([, each]) => isNumber(each));
    if (inner.length > 0) return inner.map(([key]) => inRows(name, holds('e', key)));
    if (!field.isPublic || field.compute) return [];
    if (isNumber(field)) return holds('r', name);
    const key = shownKey(name, field);
    const isText = filterFieldsOf(reader, transaction).get(key)?.kind === 'text';
    return isText
      ? filterCondition(reader, transaction, { field: key, condition: 'contain', value: search }, true)
      : [];
  });
  const inPoNumbers = sql`(${ownsPoNumbers(role)} and ${inRows('references', sql`e.kind = 'po' and ${holds('e', 'number')}`)})`;
  return sql`(${sql.join([inPoNumbers, ...inPublicFields], sql` or `)})`;
}
