import { sql } from 'kysely';
import { takesValue, type Filter } from '../../contract/filters';
import { isBlank } from '../../resources/define/fields/field-type';
import type { Resource } from '../../resources/define/resource';
import type { Sql } from '../db/database';
import { Refusal } from '../refusal';
import { conditionFor } from './conditions';
import type { Reader } from './core/reader';
import { serverPart } from './fields';
import { referenceNameFilterField, valueFilterField, type FilterField } from './fields/filter-field';
import { ownColumn } from './fields/plain';
import { bindFields } from './fields/server-part';
import { foldedColumn } from './fields/text';
import { AUTHORS } from './read';

/** Returns the allow-list of the fields by which a resource's lists can be sorted and filtered. */
export function filterFieldsOf(reader: Reader, resource: Resource): ReadonlyMap<string, FilterField> {
  return reader.remember(resource, 'filterFields', () => {
    const ofFields = bindFields(resource).flatMap((bound) =>
      Object.entries(serverPart(bound.field).filterFields?.(bound, reader) ?? {}),
    );
    const author = (column: string) =>
      referenceNameFilterField(reader.dialect, column, AUTHORS.table, foldedColumn(AUTHORS.title));
    return new Map([
      ['id', valueFilterField('number', ownColumn('id'), true)],
      ...ofFields,
      ['created_by', author('created_by_id')],
      ['updated_by', author('updated_by_id')],
      ['created_at', valueFilterField('instant', ownColumn('created_at'), true)],
      ['updated_at', valueFilterField('instant', ownColumn('updated_at'), true)],
    ]);
  });
}

export function filterCondition(
  reader: Reader,
  resource: Resource,
  filter: Filter & { parameter?: string },
  isNarrowed = false,
): Sql<boolean> {
  const filterFields = filterFieldsOf(reader, resource);
  const filterField = filterFields.get(filter.field);
  if (!filterField)
    throw new Refusal(400, 'unknownFilterField', { name: filter.field, known: [...filterFields.keys()] });
  // A filter whose value has not been typed yet filters nothing.
  if (takesValue(filter.condition) && isBlank(filter.value)) return sql`true`;
  const where = (isNarrowed && filterField.wherePerRow) || filterField.where;
  const field = filter.parameter ?? filter.field;
  return conditionFor({ ...filterField, where }, { ...filter, field }, reader);
}
