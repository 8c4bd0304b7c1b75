import { sql } from 'kysely';
import type { Cells, Db, Dialect } from './database';
import { preparedSql } from './kysely-over';
import type { TableSpec } from './table-spec';

/** The statement is written out here because the query builder spends longer on it than the database does. */
export async function updateRow(
  { db, dialect }: { db: Db; dialect: Dialect },
  table: string,
  id: number,
  cells: Cells,
): Promise<void> {
  const changes = Object.keys(cells).map((name, index) => `"${name}" = ${dialect.placeholder(index + 1)}`);
  const statement = `update "${table}" set ${changes.join()} where id = ${dialect.placeholder(changes.length + 1)}`;
  await db.executeQuery(preparedSql(statement, [...Object.values(cells), id]));
}

/** Updates many rows by `id` in one statement, each with its own values. All rows must have the keys of the first. */
export async function updateRows(
  { db, dialect, tables }: { db: Db; dialect: Dialect; tables: readonly TableSpec[] },
  table: string,
  rows: readonly (Cells & { id: number })[],
): Promise<void> {
  if (!rows[0]) return;
  if (rows.length === 1) {
    const { id, ...cells } = rows[0];
    return updateRow({ db, dialect }, table, id, cells);
  }
  const stored = tables.find(({ name }) => name === table)?.columns ?? [];
  const columns = Object.keys(rows[0]).map((name) => ({
    name,
    type: stored.find((each) => each.name === name)?.type ?? 'integer',
  }));
  const changes = columns
    .filter(({ name }) => name !== 'id')
    .map(({ name }) => sql`${sql.id(name)} = ${sql.id('given', name)}`);
  await sql`update ${sql.id(table)} set ${sql.join(changes)}
    from (${dialect.rowsOf(rows, columns)}) given where ${sql.id(table, 'id')} = given.id`.execute(db);
}
