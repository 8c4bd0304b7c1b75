import { setImmediate as nextTurn } from 'node:timers/promises';
import { sql } from 'kysely';
import { LIMITS } from '../../contract/limits';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Cells, Db, Sql } from '../db/database';
import { Refusal } from '../refusal';
import type { Reader } from './core/reader';
import { serverPart } from './fields';
import { encodeCells } from './fields/cells';
import { readRows } from './read';

const BATCH = 200;

/**
 * Returns the selected records as a table `r` in which these computed fields are columns, so that SQL can sort, filter and
 * add them up. That takes a read of each record, so their number has a limit.
 */
export async function withComputed(
  reader: Reader,
  resource: Resource,
  names: readonly string[],
  { source, db }: { source: Sql; db: Db },
): Promise<Sql> {
  const limit = LIMITS.computedRows;
  const { rows } = await sql<{ id: number }>`select r.id from ${source} limit ${sql.lit(limit + 1)}`.execute(
    db,
  );
  if (rows.length > limit) {
    throw new Refusal(400, 'tooManyToCompute', {
      fields: names.map((name) => fieldOf(resource, name).label),
      limit,
    });
  }

  const columns = names.flatMap((name) => {
    const stored = { ...fieldOf(resource, name), compute: undefined };
    return serverPart(stored).columns(name, stored, String);
  });
  const cells: Cells[] = [];
  for (let start = 0; start < rows.length; start += BATCH) {
    const ids = rows.slice(start, start + BATCH).map(({ id }) => id);
    for (const row of await readRows(reader, resource, ids))
      cells.push({ ...encodeCells(columns, row), id: row.id });
    // A read on SQLite does not yield, and tracking must not wait for this loop.
    await nextTurn();
  }

  const { dialect } = reader;
  const computed = dialect.rowsOf(cells, [{ name: 'id', type: 'integer' }, ...columns]);
  const selected = columns.map(
    ({ name, companion }) =>
      sql`${sql.id('c', name)}${sql.raw(companion ? dialect.binaryCollation : '')} as ${sql.id(name)}`,
  );
  return sql`(select t.*, ${sql.join(selected)} from (${computed}) c join ${sql.id(resource.table)} t on t.id = c.id) r`;
}
