import { phrase } from '../../i18n/server/phrase';
import { Invalid, isBlank, type Values } from '../../resources/define/fields/field-type';
import { parseId } from '../../resources/define/fields/reference';
import type { Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { authorise } from './core/actor';
import { insertRows } from '../db/insert-rows';
import { updateRow } from '../db/update-rows';
import { serverPart } from './fields';
import { encodeCells } from './fields/cells';
import { bindFields } from './fields/server-part';
import { tableColumns } from './fields/bound-fields';
import { InvalidRecords, Refusal } from '../refusal';
import { isValid, type Edit } from './core/edit';
import { recordSaves } from './history';
import { readRows, showRow } from './read';
import type { Writer } from './core/reader';
import { indexedFields, reindex } from './search-index';
import { tableResolver } from './tables';
import { updateParentTitles, updateTitles } from './titles';
import { validate, type Submission } from './validate';

/** A new record's input, or with `id`, the fields to change. An input's `version` must be the stored one. */
export interface Draft {
  id?: number;
  /** The id that a restored record had before it was deleted. Either all drafts of a save have one, or none does. */
  restoredId?: number;
  input: Values;
}

const recordIdOf = ({ values }: Edit) => Number(values.id);

/**
 * Creates and updates records for forms, the API and imports: authorise, validate, rules, write, history, derived data.
 * A form is saved as a list of one draft. Returns the ids, in the order of the drafts.
 */
export async function saveRecords(
  writer: Writer,
  resource: Resource,
  drafts: readonly Draft[],
): Promise<number[]> {
  return (await saveEdits(writer, resource, drafts)).map(recordIdOf);
}

/** Like `saveRecords`, but returns the edits, for a caller that needs to know what changed. */
export async function saveEdits(
  writer: Writer,
  resource: Resource,
  drafts: readonly Draft[],
): Promise<Edit[]> {
  if (drafts.some(({ id }) => id === undefined)) authorise(writer.actor, resource, 'create');
  if (drafts.some(({ id }) => id !== undefined)) authorise(writer.actor, resource, 'update');

  const rules = writer.rulesFor(resource.table);
  const submissions = await withStoredRows(writer, resource, drafts);
  const stored = submissions.flatMap(({ before }) => before ?? []);
  for (const each of rules) await each.guard?.(writer, stored);
  const edits = await validate(writer, resource, submissions);
  for (const each of rules) await each.checkSave?.(writer, edits.filter(isValid));
  if (!edits.every(isValid)) throw new InvalidRecords(edits.map(({ problems }) => problems));

  const effective = edits.filter(isEffective);
  const watchers = [];
  for (const each of rules) watchers.push(await each.watchSave?.(writer, effective));
  await writeEdits(writer, resource, effective);
  await finishSaves(writer, resource, edits);
  for (const watcher of watchers) await watcher?.();
  return edits;
}

const isEffective = ({ before, changed }: Edit) => !before || changed.size > 0;

/** Does what follows from edits that are written: the search index, titles, the history and the rules' derived data. */
export async function finishSaves(writer: Writer, resource: Resource, edits: readonly Edit[]): Promise<void> {
  const effective = edits.filter(isEffective);
  writer.onSave?.(resource, effective);
  const searched = indexedFields(resource);
  const toReindex = effective.filter(({ changed }) => searched.some((name) => changed.has(name)));
  await reindex(writer, resource, toReindex.map(recordIdOf));
  await updateTitles(writer, resource, {
    created: effective.filter(({ before }) => !before).map(recordIdOf),
    changed: effective.filter(({ before }) => before).map(recordIdOf),
  });
  const stored = edits.flatMap(({ before }) => (before ? [before] : []));
  await updateParentTitles(writer, resource, [...stored, ...effective.map(({ values }) => values)]);
  await recordSaves(writer, resource, effective);
  for (const each of writer.rulesFor(resource.table)) await each.afterSave?.(writer, edits);
}

export async function saveRecord(writer: Writer, resource: Resource, draft: Draft): Promise<number> {
  const [id] = await saveRecords(writer, resource, [draft]);
  return Number(id);
}

/** Saves one record, and returns it as `show` would. */
export async function saveAndShow(writer: Writer, resource: Resource, draft: Draft): Promise<Row> {
  return showRow(writer, resource, await saveRecord(writer, resource, draft));
}

async function withStoredRows(
  writer: Writer,
  resource: Resource,
  drafts: readonly Draft[],
): Promise<Submission[]> {
  const ids = drafts.flatMap(({ id }) => id ?? []);
  const rows = await readRows(writer, resource, ids);
  const byId = new Map(rows.map((row) => [row.id, row]));
  return drafts.map(({ id, input, restoredId }) => {
    if (id === undefined) return { before: null, input, restoredId };
    const before = byId.get(id);
    if (!before) throw new Refusal(404, 'notFound');
    checkVersion(before, input.version, writer.timeZone);
    return { before, input };
  });
}

function checkVersion(row: Row, given: unknown, timeZone: string): void {
  if (isBlank(given)) return;
  const version = parseId(given, { label: 'version' });
  if (version instanceof Invalid) {
    throw new InvalidRecords([{ version: phrase('notNumber', { field: 'version' }) }]);
  }
  if (version !== row.version) {
    const at = { instant: row.updated_at, timeZone };
    throw new Refusal(409, 'outdated', { user: row.updated_by ?? phrase('system'), at });
  }
}

async function writeEdits(writer: Writer, resource: Resource, edits: readonly Edit[]): Promise<void> {
  const { actor, now } = writer;
  const boundFields = bindFields(resource);
  const tableOf = tableResolver(writer.catalogue);

  const created = edits.filter(({ before }) => !before);
  const all = writer.remember(resource, 'columns', () => tableColumns(serverPart, boundFields, tableOf));
  // A file has few of the fields. One record is written with all of them, so that its statement is always the same.
  const columns =
    created.length > 1
      ? all.filter(({ name, companion }) =>
          created.some(({ values }) => (values[companion?.of ?? name] ?? null) !== null),
        )
      : all;
  const firstVersion = {
    version: 1,
    created_at: now,
    updated_at: now,
    created_by_id: actor.id,
    updated_by_id: actor.id,
  };
  const cells = created.map(({ values }) =>
    Object.assign(encodeCells(columns, values), firstVersion, values.id ? { id: Number(values.id) } : {}),
  );
  const ids = await insertRows(writer, resource.table, cells);
  created.forEach(({ values }, index) => (values.id ??= ids[index]));

  for (const { before, values, changed } of edits) {
    if (!before) continue;
    const changedFields = boundFields.filter(({ name }) => changed.has(name));
    const changedColumns = tableColumns(serverPart, changedFields, tableOf);
    const nextVersion = { version: Number(before.version) + 1, updated_at: now, updated_by_id: actor.id };
    const changedCells = Object.assign(encodeCells(changedColumns, values), nextVersion);
    await updateRow(writer, resource.table, Number(before.id), changedCells);
  }

  for (const bound of boundFields) {
    const part = serverPart(bound.field);
    if (!part.save) continue;
    const saved = edits
      .filter(({ changed }) => changed.has(bound.name))
      .map(({ before, values }) => ({ id: Number(values.id), isNew: !before, values }));
    if (saved.length > 0) await part.save(bound, writer, saved);
  }
}
