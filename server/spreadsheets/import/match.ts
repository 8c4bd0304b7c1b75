import { displayId } from '../../../contract/display-id';
import { loosen } from '../../../contract/folding';
import { phrase } from '../../../i18n/server/phrase';
import type { Field } from '../../../resources/define/fields';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { entriesOf } from '../../fields/own-table';
import { idsHolding } from '../../records/list';
import { readRows } from '../../records/read';
import type { Group, Key } from './group';
import { keyText, naturalKeysOf } from './natural-keys';
import type { Run } from './run';

/** A spreadsheet may drop the seconds of the time at which a record was made. */
const SAME_BIRTH_MS = 60_000;

/** Gives the function that finds the stored records of some groups: by id, or else by natural key. */
export function matcher(run: Run) {
  const { resource } = run;
  const rowOfRecord = new Map<number, number>();
  const rowOfLead = new Map<string, number>();

  function settle(group: Group, stored: Row): void {
    const earlier = rowOfRecord.get(stored.id);
    if (earlier !== undefined) return group.fail(null, phrase('sameRecord', { row: String(earlier) }));
    rowOfRecord.set(stored.id, group.entries[0].line.number);
    group.stored = stored;
    group.id = stored.id;
  }

  function matchByKey(group: Group, key: Key, sharing: readonly Row[]): void {
    const [lead = '', ...others] = key.names;
    const fitting = sharing.filter((row) =>
      others.every((name, at) => [undefined, textsIn(resource, row, name)[0] ?? ''].includes(key.rest[at])),
    );
    // A row without a B/L means a shipment without one, if there is such.
    const earlierLeads = naturalKeysOf(resource).map(([name = '']) => name);
    earlierLeads.length = earlierLeads.indexOf(lead);
    const alike = fitting.filter((row) =>
      earlierLeads.every((name) => textsIn(resource, row, name).length === 0),
    );
    const [stored, ...more] = alike.length > 0 ? alike : fitting;
    const idsOf = (rows: readonly Row[]) =>
      rows.slice(0, 5).map(({ id }) => displayId(resource.idPrefix, id));

    if (stored && more.length > 0)
      return group.fail(lead, phrase('severalMatches', { ids: idsOf([stored, ...more]) }));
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

  return async (groups: readonly Group[]): Promise<void> => {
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
    const byLead = await storedByLead(run, unmatched);
    for (const group of unmatched) {
      const { key } = group;
      if (key === undefined) group.fail(naturalKeysOf(resource)[0]?.[0] ?? null, noKey(resource));
      else if (key !== 'unreadable') {
        matchByKey(group, key, [
          ...new Set(key.leads.flatMap((lead) => byLead.get(`${key.names[0]} ${lead}`) ?? [])),
        ]);
      }
    }
  };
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

/** The records that have any of the values with which the groups' keys begin. */
async function storedByLead({ writer, resource, lastId }: Run, groups: readonly Group[]) {
  const found = new Map<string, Row[]>();
  for (const [name = ''] of naturalKeysOf(resource)) {
    const field = valueFieldOf(fieldOf(resource, name))[1];
    const texts = groups.flatMap(({ key }) =>
      typeof key === 'object' && key.names[0] === name ? key.leads : [],
    );
    const values =
      'target' in field
        ? texts.map(Number).filter(Number.isInteger)
        : 'lookup' in field
          ? texts.map(loosen)
          : texts;
    const ids = values.length > 0 && lastId > 0 ? await idsHolding(writer, resource, name, values) : [];
    for (const row of await readRows(
      writer,
      resource,
      ids.filter((id) => id <= lastId),
    )) {
      for (const text of textsIn(resource, row, name)) {
        found.set(`${name} ${text}`, found.get(`${name} ${text}`)?.concat(row) ?? [row]);
      }
    }
  }
  return found;
}

/** Repeating rows are known by their first field. */
function valueFieldOf(field: Field): [entryKey: string | undefined, Field] {
  return ('fields' in field && Object.entries(field.fields)[0]) || [undefined, field];
}

function textsIn(resource: Resource, row: Row, name: string): string[] {
  const [entryKey, field] = valueFieldOf(fieldOf(resource, name));
  const values = entryKey ? entriesOf(row[name]).map((entry) => entry[entryKey]) : [row[name]];
  return values.map((value) => keyText(field, value)).filter(Boolean);
}
