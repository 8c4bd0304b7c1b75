import { sql } from 'kysely';
import type { UndoReport } from '../../../../contract/calls/spreadsheets';
import { KEPT_DAYS } from '../../../../contract/history';
import type { Language } from '../../../../contract/label';
import { phrase, type Phrase } from '../../../../i18n/server/phrase';
import { say } from '../../../../i18n/server/say';
import type { Resource } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import { inDays } from '../../../clock';
import { updateRows } from '../../../db/update-rows';
import { inBatches } from '../../../event-loop';
import { hasAnyPermission } from '../../../records/core/actor';
import type { Writer } from '../../../records/core/reader';
import { deleteTogether } from '../../../records/delete';
import { recordEvent } from '../../../records/history';
import { saveEdits } from '../../../records/save';
import { InvalidRecords, Refusal, Unavailable } from '../../../refusal';
import { findTouched } from './touched';
import { byResource, isCreated, isOwnRecord, unitsOf, type Saved, type Unit } from './units';

const BATCH = 500;

/**
 * Deletes what an import created and restores what it changed, through the same rules as any write. What has to stay is
 * listed, and can be tried again once whatever stood in its way is gone.
 */
export async function undoImport(writer: Writer, importId: number, language: Language): Promise<UndoReport> {
  const { resource, file, changes } = await readImport(writer, importId);
  const units = unitsOf(writer.catalogue, resource, changes);
  for (const unit of units.filter(({ isRow }) => isRow)) requirePermissions(writer, unit);

  const kept = new Map<Unit, Phrase>();
  const restorer: Writer = { ...writer, source: 'restore' };
  // An address must be gone before its consignee is looked at, so each batch has units of one resource.
  for (const [, ofResource] of [
    ...byResource(units.filter(({ isRow }) => isRow)),
    ...childrenFirst(units.filter(({ isRow }) => !isRow)),
  ]) {
    for await (const batch of inBatches(ofResource, BATCH)) {
      const { rows, reasons } = await findTouched(writer, batch);
      for (const [unit, reason] of reasons) kept.set(unit, reason);
      const untouched = batch.filter((unit) => !reasons.has(unit));
      for (const [unit, reason] of await undoOrRefuse(restorer, untouched, rows)) kept.set(unit, reason);
    }
  }

  const sorted = [...kept].sort(([a], [b]) => a.id - b.id);
  const listed = (isRow: boolean) =>
    sorted
      .filter(([unit]) => unit.isRow === isRow)
      .map(([{ id, resource }, reason]) => ({ id, resource: resource.name, reason: say(reason, language) }));
  const keptRows = listed(true);
  const undone = units.filter(({ isRow }) => isRow).length - keptRows.length;
  if (kept.size < units.length)
    await recordEvent(writer, 'undo_import', resource.table, null, {
      file,
      undone: { to: undone },
      kept: { to: keptRows.length },
    });
  return { undone, kept: keptRows, also_kept: listed(false) };
}

/** The children of a created record go with it, without a permission of their own. */
function requirePermissions({ actor }: Writer, unit: Unit): void {
  for (const { resource, before } of unit.saved.filter(
    (saved) => !isCreated(unit) || isOwnRecord(unit, saved),
  ))
    if (!hasAnyPermission(actor, resource.permissions[before ? 'update' : 'delete']))
      throw new Refusal(403, before ? 'undoNeedsUpdate' : 'undoNeedsDelete', { resource: resource.label });
}

function childrenFirst(units: readonly Unit[]): [Resource, Unit[]][] {
  return byResource(units).sort(([a], [b]) => Number(!a.parent) - Number(!b.parent));
}

async function readImport({ db, catalogue, actor }: Writer, id: number) {
  const entry = await db
    .selectFrom('audit')
    .selectAll()
    .where('id', '=', id)
    .where('action', '=', 'import')
    .executeTakeFirst();
  const resource = catalogue.all.find(({ name }) => name === entry?.resource);
  if (!entry || !resource) throw new Refusal(404, 'notFound');
  if (!hasAnyPermission(actor, [...resource.permissions.update, ...resource.permissions.delete]))
    throw new Refusal(403, 'forbidden');
  if (entry.at <= inDays(-KEPT_DAYS.imports))
    throw new Refusal(409, 'importTooOld', { days: KEPT_DAYS.imports });
  const all = await db
    .selectFrom('import_change')
    .selectAll()
    .where('import_id', '=', id)
    .orderBy('id')
    .execute();
  const changes = all.filter(({ is_undone }) => !is_undone);
  if (all.length > 0 && changes.length === 0) throw new Refusal(409, 'importAlreadyUndone');
  return { resource, changes, file: JSON.parse(entry.changes ?? '{}').file };
}

/** Undoes the units, and returns those that a check has refused. A refusal does not name its unit, so halves are tried. */
async function undoOrRefuse(
  writer: Writer,
  units: readonly Unit[],
  rows: ReadonlyMap<Saved, Row>,
): Promise<[Unit, Phrase][]> {
  const [first, second] = units;
  if (!first) return [];
  await sql`savepoint undo_import`.execute(writer.db);
  const refusal = await undoUnits(writer, units, rows).catch(async (error: unknown) => {
    if (!(error instanceof Refusal) || error instanceof Unavailable) throw error;
    await sql`rollback to savepoint undo_import`.execute(writer.db);
    return error;
  });
  await sql`release savepoint undo_import`.execute(writer.db);
  if (!refusal) return [];
  const problems = refusal instanceof InvalidRecords ? refusal.problems.flatMap(Object.values) : [];
  if (!second)
    return [[first, problems.length > 0 ? phrase('cannotGoBack', { reasons: problems }) : refusal.phrase]];
  const half = Math.ceil(units.length / 2);
  return [
    ...(await undoOrRefuse(writer, units.slice(0, half), rows)),
    ...(await undoOrRefuse(writer, units.slice(half), rows)),
  ];
}

async function undoUnits(
  writer: Writer,
  units: readonly Unit[],
  rows: ReadonlyMap<Saved, Row>,
): Promise<undefined> {
  const all = units.flatMap(({ saved }) => saved);
  const versions = new Map<Saved, number>();
  for (const [resource, changed] of byResource(all.filter(({ before }) => before))) {
    const edits = await saveEdits(
      writer,
      resource,
      changed.map(({ id, before }) => ({ id, input: before ?? {} })),
    );
    changed.forEach((saved, at) => versions.set(saved, saved.to + (edits[at]?.changed.size ? 1 : 0)));
    await relinkEarlierImports(writer, resource, changed, versions);
  }
  // The children of a created record go with it.
  const created = units.flatMap((unit) =>
    unit.saved.filter((saved) => !saved.before && (!isCreated(unit) || isOwnRecord(unit, saved))),
  );
  for (const [resource, some] of byResource(created))
    await deleteTogether(
      writer,
      resource,
      some.flatMap((saved) => rows.get(saved) ?? []),
    );

  const undone = all.flatMap((saved) =>
    saved.changeIds.map((id) => ({ id, is_undone: 1, version: versions.get(saved) ?? saved.to })),
  );
  await updateRows(writer, 'import_change', undone);
}

/** A record that is again as an earlier import left it counts as untouched for that import, under its new version. */
async function relinkEarlierImports(
  writer: Writer,
  { table }: Resource,
  changed: readonly Saved[],
  versions: ReadonlyMap<Saved, number>,
) {
  const byId = new Map(changed.map((saved) => [saved.id, saved]));
  const earlier = await writer.db
    .selectFrom('import_change')
    .select(['id', 'record_id', 'version'])
    .where('resource', '=', table)
    .where(writer.dialect.inList(sql.ref('record_id'), [...byId.keys()]))
    .execute();
  const relinked = earlier.flatMap(({ id, record_id, version }) => {
    const saved = byId.get(record_id);
    return saved?.from === version ? { id, version: versions.get(saved) ?? version } : [];
  });
  await updateRows(writer, 'import_change', relinked);
}
