import { loosen } from '../../../../contract/folding';
import { digitBreaks } from '../../../../contract/tracking-number';
import type { Values } from '../../../../resources/define/fields/field-type';
import { fieldOf, naturalKeysOf } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import { readRows } from '../../../records/read';
import { firstFilledKey, type Group, type Key } from './group';
import { loadNameIndex, type NameIndex } from './name-index';
import type { Run } from './run';
import { findByLeadingKey, keyTextsIn, matchesOtherKeyFields, preferredKeyField } from './stored-by-key';

/** The stored records that a group may stand for, although none has its key. */
interface Similar {
  group: Group;
  /** Those that surely are the group's record, if there is just one. */
  same: Row[];
  alike: Row[];
}

/** Returns a finder of the records that unmatched groups may have meant. `all` has every group of the file. */
export function similarRecordFinder(
  run: Run,
  all: readonly Group[],
): (groups: readonly Group[]) => Promise<Similar[]> {
  const { resource } = run;
  const [[keyField = '', ...others] = []] = naturalKeysOf(resource);
  const isPlainName =
    others.length === 0 && keyField === resource.title && !('lookup' in fieldOf(resource, keyField));
  const find = isPlainName ? byName(run) : byOtherKeys(run, all);
  return async (groups) => (groups.length === 0 || run.lastId === 0 ? [] : find(groups));
}

/** `KOPI NUSA, PT` is the stored `PT Kopi Nusa`. */
function byName({ writer, resource, lastId }: Run) {
  let index: NameIndex | undefined;
  return async (groups: readonly Group[]): Promise<Similar[]> => {
    const { withName } = (index ??= await loadNameIndex(writer, resource, []));
    const found = groups.map((group) => {
      const records = withName(String(group.entries[0].values[resource.title]));
      return { group, ids: records.map(({ id }) => id).filter((id) => id <= lastId) };
    });
    const rows = await readRows(
      writer,
      resource,
      found.flatMap(({ ids }) => ids),
    );
    return found.map(({ group, ids }) => {
      const alike = [...new Set(rows.filter(({ id }) => ids.includes(id)))];
      // `Gudang 1-2` is not surely `Gudang 12`.
      const breaksIn = (values: Values) => digitBreaks(String(values[resource.title])).length;
      return {
        group,
        same: alike.filter((row) => breaksIn(row) === breaksIn(group.entries[0].values)),
        alike,
      };
    });
  };
}

/**
 * A record is alike if its key differs only in punctuation, or if it lacks the key and has the row's next one. That is a
 * shipment that was stored before its B/L was known. It is the row's record if the parties agree, unless another row of the
 * file still names it without a B/L.
 */
function byOtherKeys(run: Run, all: readonly Group[]) {
  const { resource } = run;
  const keys = naturalKeysOf(resource);
  const isKey = (key: Group['key']): key is Key => typeof key === 'object';
  const tokensOf = ({ names, firstValues, rest }: Key) =>
    firstValues.map((value) => [names[0], value, ...rest].join('\n'));
  const namedByNextKey = new Set(
    all.flatMap(({ key }) => (isKey(key) && key.names[0] !== keys[0]?.[0] ? tokensOf(key) : [])),
  );

  function nextKeysOf({ key, entries }: Group): Key[] {
    const later = isKey(key) ? keys.slice(keys.findIndex(([name]) => name === key.names[0]) + 1) : [];
    return entries.map((entry) => firstFilledKey(run, entry, later)).filter(isKey);
  }

  return async (groups: readonly Group[]): Promise<Similar[]> => {
    const nextKeys = groups.map(nextKeysOf);
    const candidatesFor = await findByLeadingKey(
      run,
      [...groups.map(({ key }) => key), ...nextKeys.flat()],
      loosen,
    );
    const matching = (key: Key) =>
      candidatesFor(key).filter((row) => matchesOtherKeyFields(resource, row, key));
    return groups.flatMap((group, index) => {
      const { key } = group;
      if (!isKey(key)) return [];
      const [same, alike] = [new Set<Row>(), new Set(matching(key))];
      for (const next of nextKeys[index] ?? []) {
        const isFree = next.names.length > 1 && !tokensOf(next).some((token) => namedByNextKey.has(token));
        for (const row of matching(next).filter((each) => !preferredKeyField(resource, each, next))) {
          const isExact = keyTextsIn(resource, row, next.names[0] ?? '').some((text) =>
            next.firstValues.includes(text),
          );
          if (isFree && isExact && matchesOtherKeyFields(resource, row, key)) same.add(row);
          alike.add(row);
        }
      }
      return { group, same: [...same], alike: [...alike] };
    });
  };
}
