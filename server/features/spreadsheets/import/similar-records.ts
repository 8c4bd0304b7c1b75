import { loosen } from '../../../../contract/folding';
import { fieldOf, naturalKeysOf } from '../../../../resources/define/resource';
import { readColumn } from '../../../db/upgrade/ddl';
import { preferredKeyField, matchesOtherKeyFields, findByLeadingKey } from './stored-by-key';
import { firstFilledKey, type Group, type Key } from './group';
import type { Run } from './run';

/**
 * Returns a finder of the records that unmatched groups may have meant. Such a record has a key that differs only in
 * punctuation, or matches a key of lower priority, such as a shipment that was stored before its B/L was known.
 */
export function similarRecordFinder(run: Run) {
  const { writer, resource, lastId } = run;
  const keys = naturalKeysOf(resource);
  const [[keyField = '', ...others] = []] = keys;
  const isPlainName =
    others.length === 0 && keyField === resource.title && !('lookup' in fieldOf(resource, keyField));
  let names: Map<string, number> | undefined;

  return async (groups: readonly Group[]): Promise<(readonly [Group, { id: number }[]])[]> => {
    if (groups.length === 0 || lastId === 0) return [];
    if (isPlainName && !names) {
      const titles = await readColumn(writer.db, resource.table, keyField);
      names = new Map(titles.map(({ id, cell }) => [loosen(String(cell)), id]));
    }
    const fallbackKeys = groups.map(({ key, entries: [entry] }) =>
      typeof key === 'object'
        ? firstFilledKey(run, entry, keys.slice(keys.findIndex(([name]) => name === key.names[0]) + 1))
        : undefined,
    );
    const allKeys = [...groups.map(({ key }) => key), ...fallbackKeys];
    const candidatesFor = await findByLeadingKey(run, allKeys, loosen);
    const matching = (key: Key) =>
      candidatesFor(key).filter((row) => matchesOtherKeyFields(resource, row, key));

    return groups.flatMap((group, index) => {
      if (typeof group.key !== 'object') return [];
      const id = names?.get(loosen(group.key.firstValues[0] ?? ''));
      const rows = id ? [{ id }] : matching(group.key);
      const fallback = fallbackKeys[index];
      if (typeof fallback === 'object')
        rows.push(...matching(fallback).filter((row) => !preferredKeyField(resource, row, fallback)));
      return rows.length > 0 ? [[group, rows] as const] : [];
    });
  };
}
