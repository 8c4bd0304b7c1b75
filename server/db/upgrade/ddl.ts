import { createHash } from 'node:crypto';
import { sql } from 'kysely';
import { StartupError } from '../../refusal';
import { untypedTables, type Cell, type Db, type Dialect, type Sql } from '../database';
import type { ColumnSpec, IndexSpec, TableSpec } from '../table-spec';

/** The statements that create tables, columns and indexes on either database. */

export interface Connection {
  db: Db;
  dialect: Dialect;
}

const INDEX_PREFIX = 'ix_';

export async function createTable({ db, dialect }: Connection, name: string, columns: readonly ColumnSpec[]) {
  const definitions = [
    sql.raw(`id ${dialect.idColumn}`),
    ...columns.map((column) => definitionOf(column, dialect)),
  ];
  await sql`create table ${sql.id(name)} (${sql.join(definitions)})`.execute(db);
}

/** Adds a column, and fills it in for the existing rows. */
export async function addColumn({ db, dialect }: Connection, table: string, column: ColumnSpec) {
  const { name, fill = null, companion } = column;
  const alter = (change: Sql) => sql`alter table ${sql.id(table)} ${change}`.execute(db);
  const add = sql`add column ${definitionOf(column, dialect)}`;
  const updateTo = (value: Cell) =>
    untypedTables(db)
      .updateTable(table)
      .set({ [name]: value });

  if (typeof fill === 'number' && dialect.dropsDefaults) {
    await alter(sql`${add} default ${sql.lit(fill)}`);
    await alter(sql`alter column ${sql.id(name)} drop default`);
  } else {
    await alter(add);
    if (fill !== null) await updateTo(fill).execute();
  }
  if (!companion) return;
  for (const { id, cell } of await readColumn(db, table, companion.of)) {
    if (cell === null) continue;
    const derived = companion.derive(String(cell));
    await updateTo(derived).where('id', '=', id).execute();
  }
}

export async function readColumn(db: Db, table: string, column: string) {
  const query = sql<{ id: number; cell: Cell }>`select id, ${sql.id(column)} as cell from ${sql.id(table)}`;
  return (await query.execute(db)).rows;
}

export async function createIndex({ db }: Connection, table: TableSpec, index: IndexSpec) {
  const columns = sql.join(index.columns.map((column) => sql.id(column)));
  if (index.unique) {
    const notNull = index.columns.map((column) => sql`${sql.id(column)} is not null`);
    const { rows } = await sql<Record<string, Cell>>`
      select ${columns} from ${sql.id(table.name)} where ${sql.join(notNull, sql` and `)}
      group by ${columns} having count(*) > 1 limit 1`.execute(db);
    if (rows[0]) {
      throw new StartupError(
        `Several rows of "${table.name}" have ${JSON.stringify(rows[0])}, which its schema says is unique. ` +
          'Take the option out, correct those rows, and put it back.',
      );
    }
  }
  const where = index.sparse ? sql`where ${sql.id(index.columns[0] ?? '')} is not null` : sql``;
  await sql`create ${sql.raw(index.unique ? 'unique index' : 'index')} ${sql.id(indexName(table.name, index))}
    on ${sql.id(table.name)} (${columns}) ${where}`.execute(db);
}

/** The name contains a hash of the definition, so an index whose definition changes counts as another index. */
export function indexName(table: string, { columns, unique = false, sparse = false }: IndexSpec): string {
  const definition = JSON.stringify([table, columns, unique, sparse]);
  const hash = createHash('sha256').update(definition).digest('hex');
  // PostgreSQL cuts names at 63 characters.
  return `${INDEX_PREFIX}${[table, ...columns].join('_').slice(0, 50)}_${hash.slice(0, 8)}`;
}

/** Recognises Haluan's own indexes, so that those an operator added are left alone. */
export function isOurIndex(name: string): boolean {
  return name.startsWith(INDEX_PREFIX) && /_[\da-f]{8}$/.test(name);
}

export async function dropIndex({ db }: Connection, name: string) {
  await db.schema.dropIndex(name).execute();
}

function definitionOf(column: ColumnSpec, dialect: Dialect) {
  const type =
    dialect.types[column.type] + (column.companion || column.binary ? dialect.binaryCollation : '');
  const notNull = sql.raw(column.notNull ? ' not null' : '');
  const onDelete = sql.raw(column.cascade ? ' on delete cascade' : '');
  const target = column.target ? sql` references ${sql.id(column.target)} (id)${onDelete}` : sql``;
  return sql`${sql.id(column.name)} ${sql.raw(type)}${notNull}${target}`;
}
