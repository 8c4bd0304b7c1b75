import { phrase } from '../../../../i18n/server/phrase';
import { amountOf } from '../../../../resources/define/fields';
import type { Values } from '../../../../resources/define/fields/field-type';
import { entriesOf } from '../../../records/fields/own-table';
import type { Column } from '../cells/columns';
import { idKeyOf, resolveName } from './create-missing';
import type { Entry } from './entries';
import type { Group } from './group';
import { Missing } from './names';
import { keyText } from './natural-keys';
import type { Source } from './sources';

/** Merges the lists of all rows without duplicates. Stored entries are kept, unless the record was found by id. */
export function mergedList(group: Group, source: Source, sources: readonly Source[]): Values[] | undefined {
  const { fieldName, entryKey = '' } = source.column;
  const stored = withIdentities(source.column, entriesOf(group.stored?.[fieldName]));
  // Without the column that names the entries, such as the containers' numbers, a row says nothing about which there are.
  const replaces = group.isFoundById && source.column.name === fieldName && !source.isImplied;
  const implied = sources.filter(({ isImplied }) => isImplied).map(({ column }) => idKeyOf(column));
  const joined = new Map(replaces ? [] : stored);
  const given = distinctRows(group, source, sources).flatMap((row) => zipLists(group, row, sources));

  for (const [identity, entry] of withIdentities(source.column, given)) {
    const [key = identity, old] =
      stored.find(
        ([each, values]) =>
          each === identity || keepsZeros(group, fieldName, values[entryKey], entry[entryKey]),
      ) ?? [];
    // Only a row that was found by id may change the spelling of the value that identifies an entry.
    const keepsName = old && !(group.isFoundById && key === identity);
    const filled = Object.entries(entry).filter(([name, value]) =>
      name === entryKey ? !keepsName : value !== null || (group.isFoundById && !implied.includes(name)),
    );
    if (!joined.has(key) || (old && joined.get(key) === old))
      joined.set(key, { ...old, ...Object.fromEntries(filled) });
  }
  const isAsStored =
    stored.length === joined.size && stored.every(([identity, entry]) => joined.get(identity) === entry);
  return isAsStored ? undefined : [...joined.values()];
}

/**
 * An entry is known by its first column. A text there, such as an invoice's number, stands once in a list. Any other value
 * may stand twice, as a port does on a round trip.
 */
const mayRepeat = ({ field, valueField }: Column) => 'fields' in field && valueField.type !== 'text';

/** Leaves out the rows that repeat a list. Where each row is one entry and no other list explains the rows, all count. */
function distinctRows({ entries }: Group, source: Source, sources: readonly Source[]): readonly Entry[] {
  const own = sources.map(({ column }) => column.name);
  const isOneEntry = ({ values }: Entry) =>
    Object.entries(values).every(
      ([name, list]) =>
        !Array.isArray(list) ||
        (own.includes(name) ? list.length <= 1 : String(list) === String(entries[0].values[name])),
    );
  if (mayRepeat(source.column) && entries.every(isOneEntry)) return entries;
  return [
    ...new Map(entries.map((row) => [JSON.stringify(own.map((name) => row.values[name])), row])).values(),
  ];
}

/** Of entries that may repeat, each is also known by its place among its equals. */
function withIdentities(column: Column, entries: readonly Values[]): [string, Values][] {
  const { valueField } = column;
  const counts = new Map<string, number>();
  return entries.map((entry) => {
    const value = entry[idKeyOf(column)];
    const text = value instanceof Missing ? value.token : keyText(valueField, value) || String(value);
    counts.set(text, (counts.get(text) ?? 0) + 1);
    return [mayRepeat(column) ? `${text} ${counts.get(text)}` : text, entry];
  });
}

/** Combines the lists in a field's columns into entries, by position. Names become ids. */
function zipLists(group: Group, row: Entry, sources: readonly Source[]): Values[] {
  const lists = sources.map((source) => {
    const { name, valueField } = source.column;
    const items: unknown[] = Array.isArray(row.values[name]) ? row.values[name] : [];
    const resolve = (item: unknown) =>
      item !== null && 'target' in valueField
        ? resolveName(group, source, row, group.run.findName(valueField, String(item)))
        : item;
    return { name, valueField, key: idKeyOf(source.column), items: items.map(resolve) };
  });
  const length = Math.max(...lists.map(({ items }) => items.length));
  // `100,200` is read as one amount, and may have been meant as two.
  for (const { name, valueField, items } of lists) {
    // One day beside several entries, such as the return of two containers, is the day of each.
    if (valueField.type === 'day' && items.length === 1 && length > 1) {
      items.push(...Array(length - 1).fill(items[0]));
      group.warn(name, phrase('oneDayForAll', { count: length }), row);
    }
    if (amountOf(valueField) && items.length > 0 && items.length < length)
      group.warn(name, phrase('fewerAmounts'), row);
  }
  return Array.from({ length }, (_, index) =>
    Object.fromEntries(lists.map(({ key, items }): [string, unknown] => [key, items[index] ?? null])),
  ).filter((entry) => Object.values(entry).some((value) => value !== null));
}

/** Warns and returns true if `given` only lacks leading zeros, which a spreadsheet drops when it opens a CSV. */
export function keepsZeros(group: Group, name: string, stored: unknown, given: unknown): boolean {
  const areLost = typeof stored === 'string' && /^0+\d+$/.test(stored) && stored.replace(/^0+/, '') === given;
  if (areLost) group.warn(name, phrase('zerosKept', { value: stored }));
  return areLost;
}
