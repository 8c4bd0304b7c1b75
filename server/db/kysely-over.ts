import {
  DummyDriver,
  Kysely,
  PostgresAdapter,
  PostgresIntrospector,
  PostgresQueryCompiler,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type CompiledQuery,
  type DatabaseConnection,
  type QueryResult,
} from 'kysely';
import type { Db } from './database';

const PARTS = {
  sqlite: [SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler],
  postgres: [PostgresAdapter, PostgresIntrospector, PostgresQueryCompiler],
} as const;

export type RunQuery = (query: CompiledQuery) => Promise<QueryResult<unknown>>;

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
  return new Kysely({
    dialect: {
      createAdapter: () => new Adapter(),
      createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
      createIntrospector: (db) => new Introspector(db),
      createQueryCompiler: () => new Compiler(),
    },
  });
}
