import { loosen } from '../../../../contract/folding';
import type { Field } from '../../../../resources/define/fields';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import { entriesOf } from '../../../records/fields/own-table';
import { idsWithValues } from '../../../records/list';
import { readRows } from '../../../records/read';
import type { Group, Key } from './group';
import { keyText, leadingKeyNames } from './natural-keys';
import type { Run } from './run';

/**
 * Finds the stored records that an import's rows may stand for. A natural key is a list of fields that identifies a
 * record, such as a B/L and a shipper. Records are loaded by its leading (first) field, and then compared by the others.
 */

/**
 * Loads every record that has one of these keys' leading values, and returns a lookup by key. It leaves out records that
 * this import made itself, whose ids are above `lastId`. `normalize` decides which spellings count as the same.
 */
export async function findByLeadingKey(
  { writer, resource, lastId }: Run,
  keys: readonly Group['key'][],
  normalize = (text: string) => text,
) {
  const found = new Map<string, Row[]>();
  for (const name of leadingKeyNames(resource)) {
    const field = valueFieldOf(fieldOf(resource, name))[1];
    const texts = keys.flatMap((key) =>
      typeof key === 'object' && key.names[0] === name ? key.firstValues : [],
    );
    const values = searchValues(field, texts);
    const ids = values.length > 0 && lastId > 0 ? await idsWithValues(writer, resource, name, values) : [];
    const storedIds = ids.filter((id) => id <= lastId);
    for (const row of await readRows(writer, resource, storedIds)) {
      for (const lookupText of keyTextsIn(resource, row, name).map((text) => `${name} ${normalize(text)}`)) {
        found.set(lookupText, found.get(lookupText)?.concat(row) ?? [row]);
      }
    }
  }
  return ({ names, firstValues }: Key) => [
    ...new Set(firstValues.flatMap((text) => found.get(`${names[0]} ${normalize(text)}`) ?? [])),
  ];
}

function searchValues(field: Field, texts: string[]): (string | number)[] {
  if ('target' in field) return texts.map(Number).filter(Number.isInteger);
  return 'lookup' in field ? texts.map(loosen) : texts;
}

/** Returns whether a record has the values of a key's other fields. */
export function matchesOtherKeyFields(resource: Resource, row: Row, { names, rest }: Key): boolean {
  return names
    .slice(1)
    .every((name, index) => [undefined, keyTextsIn(resource, row, name)[0] ?? ''].includes(rest[index]));
}

/** If the record has a natural key that takes priority over this one, returns that key's first field. */
export function preferredKeyField(resource: Resource, row: Row, { names }: Key): string | undefined {
  const leadingNames = leadingKeyNames(resource);
  const preferred = leadingNames.slice(0, leadingNames.indexOf(names[0] ?? ''));
  return preferred.find((name) => keyTextsIn(resource, row, name).length > 0);
}

/** Repeating rows are identified by their first field. */
function valueFieldOf(field: Field): [entryKey: string | undefined, Field] {
  return ('fields' in field && Object.entries(field.fields)[0]) || [undefined, field];
}

export function keyTextsIn(resource: Resource, row: Row, name: string): string[] {
  const [entryKey, field] = valueFieldOf(fieldOf(resource, name));
  const values = entryKey ? entriesOf(row[name]).map((entry) => entry[entryKey]) : [row[name]];
  return values.map((value) => keyText(field, value)).filter(Boolean);
}
