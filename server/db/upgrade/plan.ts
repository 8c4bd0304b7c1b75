import { StartupError } from '../../refusal';
import type { Dialect, StoredColumn } from '../database';
import { readLedger, writeLedger } from '../ledger';
import type { TableSpec } from '../table-spec';
import {
  addColumn,
  createIndex,
  createTable,
  dropIndex,
  indexName,
  isOurIndex,
  type Connection,
} from './ddl';

const WHAT_TO_DO =
  'Put the schema back, or add a step to server/db/upgrade/steps.ts that renames, converts or removes it. ' +
  'If a newer release wrote this database, run that release. Nothing has been changed.';

type Change = () => Promise<void>;

/** Returns the additions that make the database match `tables`. Throws if a difference would lose data. */
export async function planAdditions(target: Connection, tables: readonly TableSpec[]): Promise<Change[]> {
  const { db, dialect } = target;
  const stored = await dialect.storedColumns(db);
  const isStored = (table: string) => stored.some((column) => column.table === table);
  const createdByUs = isStored('ledger') ? await readLedger(db, 'table') : new Map<string, null>();

  for (const name of createdByUs.keys()) {
    if (isStored(name) && !tables.some((table) => table.name === name)) {
      throw new StartupError(`The database has a table "${name}" that no schema claims. ${WHAT_TO_DO}`);
    }
  }

  const newTables: Change[] = [];
  const newColumns: Change[] = [];
  const ledgerWrites: Change[] = [];
  for (const table of tables) {
    const columns = stored.filter((column) => column.table === table.name);
    if (columns.length > 0 && !createdByUs.has(table.name)) {
      throw new StartupError(
        `The database has a table "${table.name}" that Haluan did not make. Give Haluan a database of its own.`,
      );
    }
    refuseMismatchedColumns(table, columns, dialect);

    let missing = table.columns.filter(({ name }) => !columns.some((column) => column.name === name));
    if (columns.length === 0) {
      // References are added once every table exists, so tables may refer to each other in any order.
      const initial = missing.filter((column) => !column.target || column.notNull);
      missing = missing.filter((column) => !initial.includes(column));
      const create = () => createTable(target, table.name, initial);
      if (initial.some((column) => column.target)) newTables.push(create);
      else newTables.unshift(create);
      ledgerWrites.push(() => writeLedger(db, 'table', table.name));
    }
    newColumns.push(...missing.map((column) => () => addColumn(target, table.name, column)));
  }
  return [...newTables, ...newColumns, ...(await planIndexes(target, tables)), ...ledgerWrites];
}

export const describeType = (type: string, target?: string | null) =>
  target ? `a reference to ${target}` : type;

function refuseMismatchedColumns(table: TableSpec, stored: readonly StoredColumn[], dialect: Dialect): void {
  for (const column of stored.filter(({ name }) => name !== 'id')) {
    const spec = table.columns.find(({ name }) => name === column.name);
    const where = `"${table.name}.${column.name}"`;
    if (!spec)
      throw new StartupError(`The database has a column ${where} that no schema claims. ${WHAT_TO_DO}`);
    const actual = describeType(column.type, column.target);
    const expected = describeType(dialect.types[spec.type], spec.target);
    if (actual !== expected) {
      throw new StartupError(
        `The column ${where} is stored as ${actual}, but its schema says ${expected}. ${WHAT_TO_DO}`,
      );
    }
  }
}

async function planIndexes(target: Connection, tables: readonly TableSpec[]): Promise<Change[]> {
  const stored = (await target.dialect.storedIndexes(target.db)).map(({ name }) => name).filter(isOurIndex);
  const wanted = new Map(
    tables.flatMap((table) =>
      table.indexes.map((index) => [indexName(table.name, index), { table, index }] as const),
    ),
  );
  const changes = stored.filter((name) => !wanted.has(name)).map((name) => () => dropIndex(target, name));
  for (const [name, { table, index }] of wanted) {
    if (!stored.includes(name)) changes.push(() => createIndex(target, table, index));
  }
  return changes;
}
