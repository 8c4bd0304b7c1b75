import { cleanText } from '../../../../contract/clean-text';
import Big from 'big.js';
import { phrase } from '../../../../i18n/server/phrase';
import { amountOf, emptyValue, hasTotal, isSame } from '../../../../resources/define/fields';
import { Invalid } from '../../../../resources/define/fields/field-type';
import { fieldOf } from '../../../../resources/define/resource';
import { hasAnyPermission } from '../../../records/core/actor';
import { entriesOf } from '../../../records/fields/own-table';
import { cellText, outText } from '../cells/cell';
import { exportContext, exportedCell, READ_ONLY } from '../cells/columns';
import { unescapeFormula } from '../cells/formulas';
import type { Entry } from './entries';
import type { Group } from './group';
import { resolveName } from './create-missing';
import { keepsZeros, mergedList } from './merge-lists';
import { keyText } from './natural-keys';
import { sourceCell, type Source } from './sources';

/** Fills `group.input` from the group's rows. For a stored record, only the values that differ are included. */
export function buildInput(group: Group): void {
  const { run, stored, input } = group;
  for (const sources of run.writer.remember(run, 'sources by field', () => byField(run.sources))) {
    const [source] = sources;
    const { fieldName: name, field, entryKey } = source.column;

    const isParentChanged = 'within' in field && field.within !== undefined && field.within in input;
    if (!isParentChanged && sources.every((each) => isAsExported(group, each))) continue;
    if (!sources.map((each) => checkCells(group, each)).every(Boolean)) continue;
    // The file may spell a matched key differently, which is no reason to change the stored key.
    const isKey =
      stored &&
      !group.isFoundById &&
      !group.addsKey &&
      typeof group.key === 'object' &&
      group.key.names.includes(name);
    if (isKey && !entryKey) continue;

    const value = entryKey ? mergedList(group, source, sources) : firstValue(group, source);
    if (value !== undefined && !(stored && name in stored && isSame(field, value, stored[name])))
      input[name] = value;
  }
  if (stored) checkUpdate(group, stored);
}

/** Returns the sources of each field that an import writes. A list, such as the containers, has several. */
function byField(sources: readonly Source[]): [Source, ...Source[]][] {
  const fields = new Map<string, [Source, ...Source[]]>();
  for (const source of sources.filter(({ column }) => !READ_ONLY.includes(column.fieldName))) {
    const { fieldName } = source.column;
    fields.set(fieldName, [...(fields.get(fieldName) ?? []), source]);
  }
  return [...fields.values()];
}

/** A cell that equals its export counts as unchanged, even if it could not be imported, such as an ambiguous name. */
function isAsExported({ run, stored, entries, isFoundById }: Group, source: Source): boolean {
  const { column } = source;
  if (!stored || !(column.fieldName in stored) || entries.length > 1) return false;
  const isEmpty = entries[0].values[column.name] === null;
  if (source.isImplied) return isEmpty;
  const exported = exportedCell(column, stored, exportContext(run.writer.catalogue, run.language));
  const expected = cleanText(outText(exported));
  const given = cellText(sourceCell(source, entries[0].line));
  // The resource's rules have filled an empty cell from another one.
  if (given === '' && !isEmpty) return false;
  const wallTime =
    column.part.style === 'moment' && expected.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '');
  return given === expected || unescapeFormula(given) === expected || (isFoundById && given === wallTime);
}

/** Reports the warnings and errors of a column's cells to the group, and returns whether there were no errors. */
function checkCells(group: Group, { column }: Source): boolean {
  const { warn } = 'warn' in column.valueField ? column.valueField : {};
  for (const entry of warn ? group.entries : []) {
    for (const value of [entry.values[column.name]].flat()) {
      const warning = typeof value === 'string' && warn?.(value);
      if (warning) group.warn(column.name, phrase('aboutValue', { value, warning }), entry);
    }
  }
  let isValid = true;
  for (const entry of group.entries) {
    const value = entry.values[column.name];
    for (const problem of value instanceof Invalid ? value.problems : []) {
      group.fail(column.name, problem.phrase, entry);
      isValid = false;
    }
  }
  return isValid;
}

/** Returns the first value that the group's rows have in a column. Undefined leaves the field as it is. */
function firstValue(group: Group, source: Source): unknown {
  const { run, stored, entries } = group;
  const { name, field, part } = source.column;
  if (!(name in run.resource.fields) && leadingRow(group)?.values[name] === null) return undefined;
  const [first, ...later] = entries.filter(({ values }) => values[name] !== null);
  const clearsField =
    group.isFoundById && !source.isImplied && !part.ignoresEmptyCell && name in run.resource.fields;
  if (!first) return clearsField ? emptyValue(field) : undefined;

  const found = ({ values }: Entry) =>
    run.find(
      name,
      values === entries[0].values ? values : { ...entries[0].values, [name]: values[name] },
      stored,
    );
  const comparable = (entry: Entry) =>
    'target' in field ? found(entry) : keyText(field, entry.values[name]);
  const differing = later.filter((each) => comparable(each) !== comparable(first));
  if (
    hasTotal(field) &&
    stored?.[name] &&
    (run.omitsRows || differing.length > 0) &&
    lacksStoredEntries(group)
  ) {
    group.warn(name, phrase('amountOfSomeRows', { field: field.label }));
    return undefined;
  }
  const total = differing.length > 0 ? totalOfParts(group, source, [first, ...later]) : undefined;
  if (total !== undefined) return total;
  for (const entry of differing) {
    group.warn(name, phrase('firstRowWins', { field: field.label, row: String(first.line.number) }), entry);
  }
  // The same weight on each container's row may be the total, or each one's own.
  if (amountOf(field) && later[0] && later.every((each) => comparable(each) === comparable(first)))
    group.warn(name, phrase('amountCountedOnce', { field: field.label }), later[0]);
  if ('target' in field) return resolveName(group, source, first, found(first));
  return keepsZeros(group, name, stored?.[name], first.values[name]) ? undefined : first.values[name];
}

/** Import-only columns, such as a status and its date, belong together, so all are read from the first row that has one. */
function leadingRow({ run, entries }: Group): Entry | undefined {
  const importOnly = Object.entries(run.resource.importFields ?? {}).filter(
    ([, field]) => field.type !== 'rows',
  );
  return entries.find(({ values }) => importOnly.some(([name]) => values[name]));
}

/** Whether the stored record has more containers or invoices than the group's rows list, so that they are only a part of it. */
function lacksStoredEntries({ run, stored, entries, isFoundById }: Group): boolean {
  return (
    !isFoundById &&
    run.sources.some(({ column: { name, fieldName, entryKey } }) => {
      const given = new Set(entries.flatMap(({ values }) => values[name] ?? []));
      return (
        entryKey && name === fieldName && given.size > 0 && given.size < entriesOf(stored?.[name]).length
      );
    })
  );
}

/**
 * Adds up an amount that differs between rows which each have a container or an invoice of their own. Returns undefined
 * for other rows.
 */
function totalOfParts(group: Group, { column }: Source, entries: readonly Entry[]): unknown {
  const { name, field, label } = column;
  const hasOwnEntries = ({ column: list }: Source) =>
    list.entryKey &&
    new Set(entries.map(({ values }) => values[list.name] && String(values[list.name]))).size ===
      entries.length;
  if (!hasTotal(field) || !group.run.sources.some(hasOwnEntries)) return undefined;
  const amounts = entries.map(({ values }) => Big(String(values[name])));
  const total = amounts.reduce((sum, amount) => sum.plus(amount));
  if (amounts[0]?.times(2).eq(total)) group.fail(name, phrase('totalOrPart', { field: label }));
  else group.warn(name, phrase('amountsAdded', { field: label, count: entries.length }));
  return total.toFixed();
}

function checkUpdate(group: Group, stored: NonNullable<Group['stored']>): void {
  const { resource, writer } = group.run;
  const [changed] = Object.keys(group.input).filter((name) => name in resource.fields);
  if (changed === undefined) return;
  const { version } = group.entries[0].values;

  if (!hasAnyPermission(writer.actor, resource.permissions.update)) {
    group.fail(changed, phrase('mayNotUpdate', { field: fieldOf(resource, changed).label }));
  } else if (
    group.isFoundById &&
    !group.isOwnCorrection &&
    typeof version === 'number' &&
    version !== stored.version
  ) {
    const user = stored.updated_by ?? phrase('system');
    const updatedAt = { instant: stored.updated_at, timeZone: writer.timeZone };
    group.fail('version', phrase('changedSinceExport', { user, at: updatedAt }));
  }
}
