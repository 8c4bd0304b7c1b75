import { displayId } from '../../../../contract/display-id';
import { phrase } from '../../../../i18n/server/phrase';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import { readRows } from '../../../records/read';
import { preferredKeyField, matchesOtherKeyFields, findByLeadingKey, keyTextsIn } from './stored-by-key';
import { markOwnCorrections, refuseCopiedRows } from './exported-rows';
import { hasNoErrors, type Group, type Key } from './group';
import { findMergedAway } from './merged-away';
import { similarRecordFinder } from './similar-records';
import { leadingKeyNames } from './natural-keys';
import type { Run } from './run';

/** Creation times may differ by this much, because a spreadsheet may drop the seconds. */
const CREATED_AT_TOLERANCE_MS = 60_000;

/** Returns a matcher that sets the stored record of each group in a batch, found by id or else by natural key. */
export function recordMatcher(run: Run, all: readonly Group[]) {
  const { resource } = run;
  const rowOfRecord = new Map<number, number>();
  const rowOfValue = new Map<string, number>();

  const labelOf = (name: string) => fieldOf(resource, name).label;
  const idsOf = (rows: readonly { id: number }[]) =>
    rows.slice(0, 5).map(({ id }) => displayId(resource.idPrefix, id));
  const findSimilar = similarRecordFinder(run, all);

  function assignRecord(group: Group, stored: Row): void {
    const earlier = rowOfRecord.get(stored.id);
    if (earlier !== undefined) return group.fail(null, phrase('sameRecord', { row: String(earlier) }));
    rowOfRecord.set(stored.id, group.entries[0].line.number);
    group.stored = stored;
    group.id = stored.id;
  }

  function matchByKey(group: Group, key: Key, candidates: readonly Row[]): void {
    const [keyField = '', ...others] = key.names;
    const matches = candidates.filter((row) => matchesOtherKeyFields(resource, row, key));
    // A row without a B/L prefers a shipment that also has none.
    const preferred = matches.filter((row) => !preferredKeyField(resource, row, key));
    const [stored, ...more] = preferred.length > 0 ? preferred : matches;

    if (stored && more.length > 0)
      return group.fail(keyField, phrase('severalMatches', { ids: idsOf([stored, ...more]) }));
    const omitted = stored && preferredKeyField(resource, stored, key);
    if (omitted)
      group.warn(omitted, phrase('matchedWithout', { field: labelOf(omitted), id: idsOf([stored]) }));
    if (stored) return assignRecord(group, stored);

    const field = fieldOf(resource, keyField);
    const [text = ''] = key.firstValues;
    if (!('lookup' in field) || !others[0]) return;
    const row = rowOfValue.get(text);
    const where = candidates.length > 0 ? idsOf(candidates) : row && phrase('row', { row: String(row) });
    if (where)
      group.warn(keyField, phrase('usedElsewhere', { field: field.label, where, other: labelOf(others[0]) }));
    else rowOfValue.set(text, group.entries[0].line.number);
  }

  function matchWithoutKey(group: Group, stored: Row): void {
    const [keyField = ''] = typeof group.key === 'object' ? group.key.names : [];
    assignRecord(group, stored);
    group.addsKey = keyTextsIn(resource, stored, keyField).length === 0;
    const values = { field: labelOf(keyField), id: idsOf([stored]), name: String(stored[keyField]) };
    group.warn(keyField, phrase(group.addsKey ? 'keyAdded' : 'takenFor', values));
  }

  return async (groups: readonly Group[]): Promise<readonly Group[]> => {
    const byId = await storedById(run, groups);
    for (const group of groups) {
      const [{ id, values }] = group.entries;
      if (id === undefined) continue;
      const stored = byId.get(id);
      // A row with the same id but another creation time comes from another installation.
      const age = Math.abs(Date.parse(String(values.created_at)) - Date.parse(stored?.created_at ?? ''));
      if (!stored || age > CREATED_AT_TOLERANCE_MS)
        group.warn('id', phrase('unknownId', { id: displayId(resource.idPrefix, id) }));
      else {
        assignRecord(group, stored);
        group.isFoundById = true;
      }
      refuseCopiedRows(group);
    }
    await markOwnCorrections(
      run,
      groups.filter(({ isFoundById }) => isFoundById),
    );

    const unmatched = groups.filter(({ isFoundById }) => !isFoundById);
    const keys = unmatched.map(({ key }) => key);
    const candidatesFor = await findByLeadingKey(run, keys);
    for (const group of unmatched) {
      const { key } = group;
      if (key === undefined) failForNoKey(group);
      else if (key !== 'unreadable') matchByKey(group, key, candidatesFor(key));
    }

    const newGroups = unmatched.filter((group) => !group.stored && hasNoErrors(group));
    const leftOut = await findMergedAway(run, newGroups);
    for (const { group, same, alike } of await findSimilar(newGroups.filter((each) => !leftOut.has(each)))) {
      const [stored, other] = same;
      if (stored && !other && !rowOfRecord.has(stored.id)) matchWithoutKey(group, stored);
      else if (alike.length > 0) group.warn(null, phrase('looksLike', { ids: idsOf(alike) }));
    }
    return groups.filter((group) => !leftOut.has(group));
  };
}

/**
 * Returns the new groups, for a user who may add records but not view them. A row whose key is stored is left out, so
 * that nothing is stored twice, and a row with a stored id is refused. No other cell is compared, since any
 * difference in the report would confirm a guess.
 */
export async function skipStored(run: Run, groups: readonly Group[]): Promise<readonly Group[]> {
  const keys = groups
    .map(({ key }) => key)
    .filter((key) => run.stored === 'skip' || isUniqueKey(run.resource, key));
  const candidatesFor = await findByLeadingKey(run, keys);
  const byId = await storedById(run, groups);
  return groups.filter((group) => {
    const { key, entries } = group;
    if (byId.has(entries[0].id ?? 0)) {
      group.fail('id', phrase('idOfHidden'));
      return false;
    }
    if (key === undefined) failForNoKey(group);
    const isStored =
      typeof key === 'object' &&
      candidatesFor(key).some((row) => matchesOtherKeyFields(run.resource, row, key));
    if (isStored) group.warn(null, phrase('storedAndHidden'));
    return !isStored;
  });
}

/** An import may reveal that a unique name is taken, because the form reveals that too. */
function isUniqueKey(resource: Resource, key: Group['key']): boolean {
  if (typeof key !== 'object') return false;
  const isUniqueSet = resource.unique?.includes(key.names) && !key.rest.includes(undefined);
  return isUniqueSet || 'unique' in fieldOf(resource, key.names[0] ?? '');
}

function failForNoKey(group: Group): void {
  const { resource } = group.run;
  group.fail(leadingKeyNames(resource)[0] ?? null, noKeyPhrase(resource));
}

export function noKeyPhrase(resource: Resource) {
  const labels = leadingKeyNames(resource).map((name) => fieldOf(resource, name).label);
  return phrase('noKey', { fields: ['ID', ...labels] });
}

async function storedById({ writer, resource, lastId }: Run, groups: readonly Group[]) {
  const ids = groups.flatMap(({ entries: [{ id }] }) => (id !== undefined && id <= lastId ? id : []));
  return new Map((await readRows(writer, resource, ids)).map((row) => [row.id, row]));
}
