import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import {
  DummyDriver,
  Kysely,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
  type DatabaseConnection,
} from 'kysely';
import pLimit from 'p-limit';
import type { Db } from './database';
import source from './sqlite-reader.cjs?raw';

/** With two threads, one slow query does not keep everybody else's lists waiting. */
const THREADS = 2;

interface ReaderSettings {
  file: string;
  cachedStatements: number;
}

/** Runs SQLite reads in worker threads, which start when they are first needed. */
export function createReadWorkers(settings: ReaderSettings): { db: Db; close(): Promise<unknown> } {
  const workerData = { ...settings, library: createRequire(import.meta.url).resolve('better-sqlite3') };
  const options = { eval: true, execArgv: [], workerData, resourceLimits: { maxYoungGenerationSizeMb: 2 } };
  const limit = pLimit(THREADS);
  const workers = new Set<Worker>();
  const idle: Worker[] = [];

  const connection: DatabaseConnection = {
    executeQuery: ({ sql, parameters }) =>
      limit(async () => {
        const worker = idle.pop() ?? new Worker(source, options);
        workers.add(worker);
        worker.postMessage({ sql, parameters });
        const [{ rows, failure }] = await once(worker, 'message');
        idle.push(worker);
        if (failure) throw Object.assign(new Error(failure.message), failure);
        return { rows };
      }),
    streamQuery() {
      throw new Error('A threaded read is not streamed.');
    },
  };

  return {
    db: new Kysely({
      dialect: {
        createAdapter: () => new SqliteAdapter(),
        createDriver: () => Object.assign(new DummyDriver(), { acquireConnection: async () => connection }),
        createIntrospector: (db) => new SqliteIntrospector(db),
        createQueryCompiler: () => new SqliteQueryCompiler(),
      },
    }),
    close: () => Promise.all([...workers].map((worker) => worker.terminate())),
  };
}
