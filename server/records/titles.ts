import { hash } from 'node:crypto';
import { sql } from 'kysely';
import { displayId } from '../../contract/display-id';
import { fold } from '../../contract/folding';
import { LIMITS } from '../../contract/limits';
import type { Values } from '../../resources/define/fields/field-type';
import { isReference } from '../../resources/define/fields/reference';
import type { Resource } from '../../resources/define/resource';
import type { Row } from '../../resources/define/row';
import { readLedger, writeLedger, deleteFromLedger } from '../db/ledger';
import { updateRows } from '../db/update-rows';
import type { Writer } from './core/reader';
import { foldedColumn } from './fields/text';
import { readRows } from './read';
import { reindex } from './search-index';

/**
 * A title that a schema makes from other fields is stored, so that selects, sorts and imports can use it like any other
 * name. These functions keep it true. As derived data, it changes neither `version` nor the history.
 */

const BATCH = 500;

/** Updates the titles of saved records, and of the records that refer to those that were changed. */
export async function updateTitles(
  writer: Writer,
  resource: Resource,
  { created, changed }: Record<'created' | 'changed', readonly number[]>,
): Promise<void> {
  await remakeTitles(writer, resource, [...created, ...changed]);
  await updateReferrers(writer, resource, changed);
}

/** Updates the titles of the parents of records that were saved or deleted, since a title may tell a `count` of them. */
export async function updateParentTitles(
  writer: Writer,
  { parent, fields }: Resource,
  rows: readonly Values[],
): Promise<void> {
  const field = parent && fields[parent.field];
  const target = isReference(field) && writer.catalogue.get(field.target);
  if (!parent || !target || !target.makeTitle) return;
  const ids = new Set(rows.map((row) => Number(row[parent.field])).filter(Boolean));
  await remakeWithReferrers(writer, target, [...ids]);
}

/** Makes every title again at start-up, since its function may have changed. A large resource is skipped unless it has. */
export async function ensureTitles(writer: Writer): Promise<void> {
  const built = [...(await readLedger(writer.db, 'derived')).keys()];
  for (const resource of writer.catalogue.all.filter(({ makeTitle }) => makeTitle)) {
    const prefix = `${resource.table} title `;
    const key = prefix + hash('sha256', String(resource.makeTitle));
    if (resource.large && built.includes(key)) continue;
    const { rows } = await sql<{ id: number }>`select id from ${sql.id(resource.table)}`.execute(writer.db);
    const ids = rows.map(({ id }) => id);
    await remakeWithReferrers(writer, resource, ids);
    if (built.includes(key)) continue;
    for (const former of built.filter((each) => each.startsWith(prefix)))
      await deleteFromLedger(writer.db, 'derived', former);
    await writeLedger(writer.db, 'derived', key);
  }
}

/** Makes these records' titles again. Where one changes, so may those of the records that refer to it. */
async function remakeWithReferrers(
  writer: Writer,
  resource: Resource,
  ids: readonly number[],
): Promise<void> {
  await updateReferrers(writer, resource, await remakeTitles(writer, resource, ids));
}

async function updateReferrers(writer: Writer, { table }: Resource, ids: readonly number[]): Promise<void> {
  if (ids.length === 0) return;
  for (const { name, columns, owner } of writer.tables) {
    const referrer = owner && writer.catalogue.get(owner.resource);
    if (!referrer?.makeTitle || !owner) continue;
    const referring = columns
      .filter(({ target, cascade }) => target === table && !cascade)
      .map((column) => writer.dialect.inList(sql.id(column.name), ids));
    if (referring.length === 0) continue;
    const { rows } = await sql<{ id: number }>`
      select distinct ${sql.id(owner.column)} as id from ${sql.id(name)} where ${sql.join(referring, sql` or `)}`.execute(
      writer.db,
    );
    const referrerIds = rows.map(({ id }) => id);
    await remakeWithReferrers(writer, referrer, referrerIds);
  }
}

/** Stores the titles that differ, and returns the ids of their records. */
async function remakeTitles(writer: Writer, resource: Resource, ids: readonly number[]): Promise<number[]> {
  const { title, table, makeTitle } = resource;
  const changed: number[] = [];
  for (let start = 0; makeTitle && start < ids.length; start += BATCH) {
    const cells = (await readRows(writer, resource, ids.slice(start, start + BATCH))).flatMap((row) => {
      const text = titleOf(writer, resource, row);
      return text === row[title] ? [] : { id: row.id, [title]: text, [foldedColumn(title)]: fold(text) };
    });
    await updateRows(writer, table, cells);
    changed.push(...cells.map(({ id }) => id));
  }
  await reindex(writer, resource, changed);
  return changed;
}

/** A record whose title is empty, or whose function fails, is known by its id. */
function titleOf({ log }: Writer, resource: Resource, row: Row): string {
  let text = '';
  try {
    text = String(resource.makeTitle?.(row) ?? '');
  } catch (err) {
    log.warn({ err, id: row.id, resource: resource.name }, 'Could not make a title');
  }
  const oneLine = [...text.replace(/\s+/g, ' ').trim()].slice(0, LIMITS.textLength).join('').trim();
  return oneLine || displayId(resource.idPrefix, row.id);
}
