import { phrase } from '../../../../i18n/server/phrase';
import { emptyValue, isSame } from '../../../../resources/define/fields';
import { Invalid, type Values } from '../../../../resources/define/fields/field-type';
import { fieldOf } from '../../../../resources/define/resource';
import { hasAnyPermission } from '../../../records/core/actor';
import { entriesOf } from '../../../records/fields/own-table';
import { cellText, cleanText, outText } from '../cells/cell';
import { exportContext, exportedCell } from '../cells/columns';
import { unescapeFormula } from '../cells/formulas';
import type { Entry } from './entries';
import type { Group } from './group';
import { resolveName } from './create-missing';
import { keyText } from './natural-keys';
import { cellFrom, type Source } from './sources';

/** The columns that say which record a row is, and are never written. */
export const READ_ONLY = ['id', 'version', 'created_at'];

/** Works out a group's input: for a stored record, only what differs. */
export function buildInput(group: Group): void {
  const { run, stored, input } = group;
  for (const source of run.sources) {
    const { fieldName: name, field, entryKey } = source.column;
    const sources = run.sources.filter(({ column }) => column.fieldName === name);
    if (sources[0] !== source || READ_ONLY.includes(name)) continue;

    const isParentChanged = 'within' in field && field.within !== undefined && field.within in input;
    if (!isParentChanged && sources.every((each) => isAsExported(group, each))) continue;
    if (!sources.map((each) => isReadable(group, each)).every(Boolean)) continue;
    // A key that matched may be spelt another way, which is no reason to change it.
    const isKey = stored && !group.isWhole && typeof group.key === 'object' && group.key.names.includes(name);
    if (isKey && !entryKey) continue;

    const value = entryKey ? mergedList(group, sources) : firstValue(group, source);
    if (value !== undefined && !(stored && name in stored && isSame(field, value, stored[name])))
      input[name] = value;
  }
  if (stored) checkUpdate(group, stored);
}

/** A cell that is as an export would write it is unchanged, also where it would not read back, as a shared name. */
function isAsExported({ run, stored, entries, isWhole }: Group, source: Source): boolean {
  const { column } = source;
  if (!stored || !(column.fieldName in stored) || entries.length > 1) return false;
  const exported = exportedCell(column, stored, exportContext(run.writer.catalogue, run.language));
  const [own, given] = [cleanText(outText(exported)), cellText(cellFrom(source, entries[0].line))];
  const wallTime =
    column.part.style === 'moment' && own.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  return given === own || unescapeFormula(given) === own || (isWhole && given === wallTime);
}

function isReadable(group: Group, { column }: Source): boolean {
  const { warn } = 'warn' in column.valueField ? column.valueField : {};
  for (const entry of warn ? group.entries : []) {
    for (const value of [entry.values[column.name]].flat()) {
      const warning = typeof value === 'string' && warn?.(value);
      if (warning) group.warn(column.name, phrase('aboutValue', { value, warning }), entry);
    }
  }
  const refused = group.entries.flatMap((entry) => {
    const value = entry.values[column.name];
    return value instanceof Invalid ? value.problems.map(({ phrase }) => ({ entry, phrase })) : [];
  });
  for (const { entry, phrase } of refused) group.fail(column.name, phrase, entry);
  return refused.length === 0;
}

/** The first value that the rows give. Undefined leaves the field as it is. */
function firstValue(group: Group, source: Source): unknown {
  const { run, stored, entries } = group;
  const { name, field, part } = source.column;
  // Columns that are no fields, such as a status and its date, mean something only together.
  const together = Object.keys(run.resource.importFields ?? {});
  const leading =
    together.includes(name) && entries.find(({ values }) => together.some((each) => values[each]));
  if (leading && leading.values[name] === null) return undefined;
  const [first, ...later] = entries.filter(({ values }) => values[name] !== null);
  if (!first)
    return group.isWhole && !part.ignoresEmptyCell && name in run.resource.fields
      ? emptyValue(field)
      : undefined;

  const found = ({ values }: Entry) => run.find(name, { ...entries[0].values, [name]: values[name] }, stored);
  const meant = (entry: Entry) => ('target' in field ? found(entry) : keyText(field, entry.values[name]));
  for (const entry of later.filter((each) => meant(each) !== meant(first))) {
    group.warn(name, phrase('firstRowWins', { field: field.label, row: String(first.line.number) }), entry);
  }
  if ('target' in field) return resolveName(group, source, first, found(first));
  return keepsZeros(group, name, stored?.[name], first.values[name]) ? undefined : first.values[name];
}

/** The entries of all the rows, each once. They join those that are stored, unless the row is the whole record. */
function mergedList(group: Group, sources: readonly Source[]): Values[] | undefined {
  const [source] = sources;
  if (!source) return undefined;
  const { fieldName, field, valueField, entryKey = '' } = source.column;
  const stored = entriesOf(group.stored?.[fieldName]);
  const identify = (entry: Values) =>
    'target' in field ? entry.id : keyText(valueField, entry[entryKey]) || entry[entryKey];
  const joined = new Map(group.isWhole ? [] : stored.map((entry) => [identify(entry), entry]));

  for (const row of group.entries) {
    for (const given of zipLists(row, sources)) {
      const entry =
        'target' in field
          ? { id: resolveName(group, source, row, group.run.findName(field, String(given.name))) }
          : given;
      const old = stored.find(
        (each) =>
          identify(each) === identify(entry) || keepsZeros(group, fieldName, each[entryKey], entry[entryKey]),
      );
      const key = identify(old ?? entry);
      // What an entry is known by is respelt only by a whole row.
      const keepsName = old && !(group.isWhole && key === identify(entry));
      const filled = Object.entries(entry).filter(([name, value]) =>
        name === entryKey ? !keepsName : group.isWhole || value !== null,
      );
      if (!joined.has(key) || (old && joined.get(key) === old))
        joined.set(key, { ...old, ...Object.fromEntries(filled) });
    }
  }
  const isAsStored =
    stored.length === joined.size && stored.every((entry) => joined.get(identify(entry)) === entry);
  return isAsStored ? undefined : [...joined.values()];
}

/** The lists in a field's columns, side by side. */
function zipLists({ values }: Entry, sources: readonly Source[]): Values[] {
  const lists = sources.map(({ column }) => {
    const list = values[column.name];
    return { key: column.entryKey ?? '', items: Array.isArray(list) ? list : [] };
  });
  return Array.from({ length: Math.max(...lists.map(({ items }) => items.length)) }, (_, at) =>
    Object.fromEntries(lists.map(({ key, items }): [string, unknown] => [key, items[at] ?? null])),
  ).filter((entry) => Object.values(entry).some((value) => value !== null));
}

/** A spreadsheet that opens a CSV drops a number's first zeros, which nobody meant as a change. */
function keepsZeros(group: Group, name: string, stored: unknown, given: unknown): boolean {
  const areLost = typeof stored === 'string' && /^0+\d+$/.test(stored) && stored.replace(/^0+/, '') === given;
  if (areLost) group.warn(name, phrase('zerosKept', { value: stored }));
  return areLost;
}

function checkUpdate(group: Group, stored: NonNullable<Group['stored']>): void {
  const { resource, writer } = group.run;
  const [changed] = Object.keys(group.input).filter((name) => name in resource.fields);
  if (changed === undefined) return;
  const { version } = group.entries[0].values;

  if (!hasAnyPermission(writer.actor, resource.permissions.update)) {
    group.fail(changed, phrase('mayNotUpdate', { field: fieldOf(resource, changed).label }));
  } else if (group.isWhole && typeof version === 'number' && version !== stored.version) {
    const at = { instant: stored.updated_at, timeZone: writer.timeZone };
    group.fail('version', phrase('changedSinceExport', { user: stored.updated_by ?? phrase('system'), at }));
  }
}
