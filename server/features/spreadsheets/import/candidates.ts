import { loosen } from '../../../../contract/folding';
import type { Field } from '../../../../resources/define/fields';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import { entriesOf } from '../../../records/fields/own-table';
import { idsWithValues } from '../../../records/list';
import { readRows } from '../../../records/read';
import type { Group, Key } from './group';
import { keyText, naturalKeysOf } from './natural-keys';
import type { Run } from './run';

/** Gives the function that tells, for any of these keys, which stored records have a value with which it begins. */
export async function findByLeadingKey(
  { writer, resource, lastId }: Run,
  keys: readonly Group['key'][],
  compared = (text: string) => text,
) {
  const found = new Map<string, Row[]>();
  for (const [name = ''] of naturalKeysOf(resource)) {
    const field = valueFieldOf(fieldOf(resource, name))[1];
    const texts = keys.flatMap((key) => (typeof key === 'object' && key.names[0] === name ? key.leads : []));
    const values =
      'target' in field
        ? texts.map(Number).filter(Number.isInteger)
        : 'lookup' in field
          ? texts.map(loosen)
          : texts;
    const ids = values.length > 0 && lastId > 0 ? await idsWithValues(writer, resource, name, values) : [];
    for (const row of await readRows(
      writer,
      resource,
      ids.filter((id) => id <= lastId),
    )) {
      for (const token of keyTextsIn(resource, row, name).map((text) => `${name} ${compared(text)}`)) {
        found.set(token, found.get(token)?.concat(row) ?? [row]);
      }
    }
  }
  return ({ names, leads }: Key) => [
    ...new Set(leads.flatMap((lead) => found.get(`${names[0]} ${compared(lead)}`) ?? [])),
  ];
}

/** Whether a record has the values of a key's other fields. */
export function matchesOtherKeyFields(resource: Resource, row: Row, { names, rest }: Key): boolean {
  return names
    .slice(1)
    .every((name, at) => [undefined, keyTextsIn(resource, row, name)[0] ?? ''].includes(rest[at]));
}

/** The first field of a better key than this one, if the record has any. */
export function preferredKeyField(resource: Resource, row: Row, { names }: Key): string | undefined {
  const leads = naturalKeysOf(resource).map(([name = '']) => name);
  return leads
    .slice(0, leads.indexOf(names[0] ?? ''))
    .find((name) => keyTextsIn(resource, row, name).length > 0);
}

/** Repeating rows are known by their first field. */
function valueFieldOf(field: Field): [entryKey: string | undefined, Field] {
  return ('fields' in field && Object.entries(field.fields)[0]) || [undefined, field];
}

function keyTextsIn(resource: Resource, row: Row, name: string): string[] {
  const [entryKey, field] = valueFieldOf(fieldOf(resource, name));
  const values = entryKey ? entriesOf(row[name]).map((entry) => entry[entryKey]) : [row[name]];
  return values.map((value) => keyText(field, value)).filter(Boolean);
}
