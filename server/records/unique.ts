import Big from 'big.js';
import { sql } from 'kysely';
import { displayId } from '../../contract/display-id';
import { phrase } from '../../i18n/server/phrase';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Cells } from '../db/database';
import type { ColumnSpec } from '../db/table-spec';
import type { Edit } from './core/edit';
import type { Writer } from './core/reader';
import { serverPart } from './fields';
import { encodeCells } from './fields/cells';
import { foldedColumn } from './fields/text';

/** Returns the columns in which the fields of a `unique` set are compared. Text is compared without its case. */
export function comparedColumns(resource: Resource, names: readonly string[]): ColumnSpec[] {
  return names.flatMap((name) => {
    const field = fieldOf(resource, name);
    const columns = serverPart(field).columns(name, field, String);
    return columns.find((column) => column.name === foldedColumn(name)) ?? columns.slice(0, 1);
  });
}

/**
 * Refuses the edits that would give two records the same values in these fields. Two empty fields are the same, unless all
 * are empty. No index enforces this, so duplicates from before the rule stay, and are saved as long as these fields do.
 */
export async function checkUnique(
  writer: Writer,
  resource: Resource,
  names: readonly string[],
  edits: readonly Edit[],
): Promise<void> {
  const columns = comparedColumns(resource, names);
  const keyOf = (cells: Cells) =>
    JSON.stringify(
      columns.map(({ name, type }) => (type === 'decimal' && cells[name] ? Big(cells[name]) : cells[name])),
    );
  const touched = edits
    .filter(({ before, changed }) => !before || names.some((name) => changed.has(name)))
    .map((edit) => ({ edit, cells: encodeCells(columns, edit.values) }))
    .filter(({ cells }) => Object.values(cells).some((cell) => cell !== null));
  if (touched.length === 0) return;

  const conditions = columns.map(({ name, type }) => {
    const wanted = [...new Set(touched.map(({ cells }) => cells[name] ?? null))];
    const isListed = writer.dialect.inList(
      sql.id(name),
      wanted.filter((cell) => cell !== null),
    );
    // On SQLite, a decimal that was stored under another scale is other text.
    if (type === 'decimal') return sql`true`;
    return wanted.includes(null) ? sql`(${isListed} or ${sql.id(name)} is null)` : isListed;
  });
  const { rows } = await sql<Cells & { id: number }>`
    select id, ${sql.join(columns.map(({ name }) => sql.id(name)))} from ${sql.id(resource.table)}
    where ${sql.join(conditions, sql` and `)} order by id desc`.execute(writer.db);
  const moving = new Set(touched.map(({ edit }) => edit.before?.id));
  const storedIds = new Map(rows.filter(({ id }) => !moving.has(id)).map((row) => [keyOf(row), row.id]));

  // A child's form has no input for its parent.
  const [shownAt = ''] = [...names.filter((name) => name !== resource.parent?.field), ...names];
  const fields = names.map((name) => fieldOf(resource, name).label);
  const seen = new Set<string>();
  for (const { edit, cells } of touched) {
    const key = keyOf(cells);
    const id = storedIds.get(key);
    if (id)
      edit.problems[shownAt] = phrase('takenTogether', { fields, id: displayId(resource.idPrefix, id) });
    // Duplicates that were deleted with their parent come back with it.
    else if (seen.has(key) && writer.source !== 'restore')
      edit.problems[shownAt] = phrase('repeatedTogether', { fields });
    seen.add(key);
  }
}
