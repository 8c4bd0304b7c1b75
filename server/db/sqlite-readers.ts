import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { withoutAccents } from '../../contract/folding';
import { waitFor } from '../deadline';
import { createQueue } from '../queue';
import type { Db } from './database';
import { kyselyOver } from './kysely-over';
import { loadSqlite } from './sqlite-library';
import source from './sqlite-reader.cjs?raw';
import { CACHED_STATEMENTS } from './sqlite-statements';

/** With two threads, one slow query does not keep everybody else's lists waiting. */
const THREADS = 2;
const ANSWER = { name: 'a slow read from SQLite', message: 'databaseDown' } as const;

/** Runs SQLite reads in worker threads, which start when they are first needed. */
export function createReadWorkers(file: string): { db: Db; close(): Promise<unknown> } {
  const library = loadSqlite().path;
  const workerData = {
    file,
    cachedStatements: CACHED_STATEMENTS,
    library,
    withoutAccents: String(withoutAccents),
  };
  const options = { eval: true, execArgv: [], workerData, resourceLimits: { maxYoungGenerationSizeMb: 2 } };
  const enqueue = createQueue('slow reads', THREADS);
  const workers = new Set<Worker>();
  const idle: Worker[] = [];

  const db = kyselyOver('sqlite', ({ sql, parameters }) =>
    enqueue(async () => {
      const worker = idle.pop() ?? new Worker(source, options);
      workers.add(worker);
      worker.postMessage({ sql, parameters });
      const giveUp = () => void worker.terminate().then(() => workers.delete(worker));
      const [{ rows, failure }] = await waitFor(ANSWER, () => once(worker, 'message'), giveUp);
      idle.push(worker);
      if (failure) throw Object.assign(new Error(failure.message), failure);
      return { rows };
    }),
  );
  return { db, close: () => Promise.all([...workers].map((worker) => worker.terminate())) };
}
