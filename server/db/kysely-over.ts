import {
  CompiledQuery,
  DefaultConnectionProvider,
  DefaultQueryExecutor,
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
  type Dialect,
  type QueryResult,
} from 'kysely';
import type { Db } from './database';

const PARTS = {
  sqlite: [SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler],
  postgres: [PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler],
} as const;

export interface Query extends CompiledQuery {
  /**
   * The same SQL runs often, and its best plan is the same for any parameters, so PostgreSQL plans it only once. If it
   * is a change without `returning`, it has no result, and a transaction goes on without waiting for it.
   */
  isPrepared?: boolean;
}

export function prepared({ sql, query, queryId }: CompiledQuery, parameters: readonly unknown[]): Query {
  return { sql, query, queryId, parameters, isPrepared: true };
}

export const preparedSql = (sql: string, parameters: readonly unknown[]) =>
  prepared(CompiledQuery.raw(sql), parameters);

export type RunQuery = (query: Query) => Promise<QueryResult<unknown>>;

/** Returns a Kysely that builds queries for one kind of database, and leaves running them to `run`. */
export function kyselyOver(kind: keyof typeof PARTS, run: RunQuery): Db {
  const [Adapter, Introspector, Compiler] = PARTS[kind];
  const executeQuery = run as DatabaseConnection['executeQuery'];
  const connection: DatabaseConnection = {
    executeQuery,
    async *streamQuery(query) {
      yield await executeQuery(query);
    },
  };
  const driver = Object.assign(new DummyDriver(), { acquireConnection: async () => connection });
  const dialect: Dialect = {
    createAdapter: () => new Adapter(),
    createDriver: () => driver,
    createIntrospector: (db) => new Introspector(db),
    createQueryCompiler: () => new Compiler(),
  };
  const executor = new DefaultQueryExecutor(
    new Compiler(),
    new Adapter(),
    new DefaultConnectionProvider(driver),
  );
  // Kysely's own way to a connection takes a dozen promises, which cost more than a small query on SQLite does.
  executor.executeQuery = executeQuery;
  return new Kysely({ config: { dialect }, dialect, driver, executor });
}
