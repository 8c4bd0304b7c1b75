import { displayId } from '../../../../contract/display-id';
import { phrase } from '../../../../i18n/server/phrase';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import { readRows } from '../../../records/read';
import { preferredKeyField, matchesOtherKeyFields, findByLeadingKey } from './candidates';
import { hasNoErrors, type Group, type Key } from './group';
import { similarRecordFinder } from './similar-records';
import { naturalKeysOf } from './natural-keys';
import type { Run } from './run';

/** A spreadsheet may drop the seconds of the time at which a record was made. */
const SAME_BIRTH_MS = 60_000;

/** Gives the function that finds the stored records of some groups: by id, or else by natural key. */
export function matcher(run: Run) {
  const { resource } = run;
  const rowOfRecord = new Map<number, number>();
  const rowOfLead = new Map<string, number>();

  const idsOf = (rows: readonly { id: number }[]) =>
    rows.slice(0, 5).map(({ id }) => displayId(resource.idPrefix, id));
  const findSimilar = similarRecordFinder(run);

  function settle(group: Group, stored: Row): void {
    const earlier = rowOfRecord.get(stored.id);
    if (earlier !== undefined) return group.fail(null, phrase('sameRecord', { row: String(earlier) }));
    rowOfRecord.set(stored.id, group.entries[0].line.number);
    group.stored = stored;
    group.id = stored.id;
  }

  function matchByKey(group: Group, key: Key, sharing: readonly Row[]): void {
    const [lead = '', ...others] = key.names;
    const fitting = sharing.filter((row) => matchesOtherKeyFields(resource, row, key));
    // A row without a B/L means a shipment without one, if there is such.
    const alike = fitting.filter((row) => !preferredKeyField(resource, row, key));
    const [stored, ...more] = alike.length > 0 ? alike : fitting;

    if (stored && more.length > 0)
      return group.fail(lead, phrase('severalMatches', { ids: idsOf([stored, ...more]) }));
    const lacking = stored && preferredKeyField(resource, stored, key);
    if (lacking)
      group.warn(
        lacking,
        phrase('matchedWithout', { field: fieldOf(resource, lacking).label, id: idsOf([stored]) }),
      );
    if (stored) return settle(group, stored);

    const field = fieldOf(resource, lead);
    const [text = ''] = key.leads;
    if (!('lookup' in field) || !others[0]) return;
    const row = rowOfLead.get(text);
    const where = sharing.length > 0 ? idsOf(sharing) : row && phrase('row', { row: String(row) });
    if (where)
      group.warn(
        lead,
        phrase('usedElsewhere', { field: field.label, where, other: fieldOf(resource, others[0]).label }),
      );
    else rowOfLead.set(text, group.entries[0].line.number);
  }

  return async (groups: readonly Group[]): Promise<readonly Group[]> => {
    const byId = await storedById(run, groups);
    for (const group of groups) {
      const [{ id, values }] = group.entries;
      if (id === undefined) continue;
      const stored = byId.get(id);
      // The same id, made at another time, is a record of another installation.
      const age = Math.abs(Date.parse(String(values.created_at)) - Date.parse(stored?.created_at ?? ''));
      if (!stored || age > SAME_BIRTH_MS)
        group.warn('id', phrase('unknownId', { id: displayId(resource.idPrefix, id) }));
      else {
        settle(group, stored);
        group.isWhole = true;
      }
    }

    const unmatched = groups.filter(({ isWhole }) => !isWhole);
    const sharingLead = await findByLeadingKey(
      run,
      unmatched.map(({ key }) => key),
    );
    for (const group of unmatched) {
      const { key } = group;
      if (key === undefined) failForNoKey(group);
      else if (key !== 'unreadable') matchByKey(group, key, sharingLead(key));
    }

    for (const [group, rows] of await findSimilar(
      unmatched.filter((group) => !group.stored && hasNoErrors(group)),
    )) {
      group.warn(null, phrase('looksLike', { ids: idsOf(rows) }));
    }
    return groups;
  };
}

/**
 * For somebody who may add records but not view them. A row whose key is stored is left out, so that nothing is stored
 * twice, and one with a stored id is refused. No other cell is compared, since any difference in the report would
 * confirm a guess. Gives the groups that are new.
 */
export async function skipStored(run: Run, groups: readonly Group[]): Promise<readonly Group[]> {
  const sharingLead = await findByLeadingKey(
    run,
    groups.map(({ key }) => key).filter((key) => run.stored === 'skip' || isUniqueKey(run.resource, key)),
  );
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
      sharingLead(key).some((row) => matchesOtherKeyFields(run.resource, row, key));
    if (isStored) group.warn(null, phrase('storedAndHidden'));
    return !isStored;
  });
}

/** That a unique name is taken is no secret: the form says so too. */
function isUniqueKey(resource: Resource, key: Group['key']): boolean {
  return typeof key === 'object' && 'unique' in fieldOf(resource, key.names[0] ?? '');
}

function failForNoKey(group: Group): void {
  const { resource } = group.run;
  group.fail(naturalKeysOf(resource)[0]?.[0] ?? null, noKey(resource));
}

export function noKey(resource: Resource) {
  return phrase('noKey', {
    fields: ['ID', ...naturalKeysOf(resource).map(([name = '']) => fieldOf(resource, name).label)],
  });
}

async function storedById({ writer, resource, lastId }: Run, groups: readonly Group[]) {
  const ids = groups.flatMap(({ entries: [{ id }] }) => (id !== undefined && id <= lastId ? id : []));
  return new Map((await readRows(writer, resource, ids)).map((row) => [row.id, row]));
}
