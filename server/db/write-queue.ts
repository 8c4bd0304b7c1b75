import { innerDeadline, Deadline, throwIfCallerHasGone, waitFor } from '../deadline';
import { createQueue } from '../queue';
import { Unavailable } from '../refusal';
import type { Database, Db } from './database';
import { isDatabaseDown } from './failures';
import { kyselyOver, type RunQuery } from './kysely-over';

/** A transaction that holds the write lock. */
export interface OpenWrite {
  run: RunQuery;
  commit(): Promise<unknown>;
  /** Rolls back whatever is not committed, and frees the lock. It never fails. */
  end(): Promise<void>;
}

export const WRITE_LOCK = { name: "the database's write lock", message: 'busy' } as const;

/** The lock that keeps other processes from writing at the same time. */
interface WriteLock {
  begin(): Promise<OpenWrite>;
  /** Whether somebody has done work under it within this time, as an import keeps doing. */
  wasUsedWithin(ms: number): Promise<boolean>;
}

/** Runs this process's writes one at a time, each within its deadline. */
export function createWriteQueue(kind: 'sqlite' | 'postgres', lock: WriteLock) {
  const enqueue = createQueue('writes', 1);
  let lockedAt: number | undefined;
  let hasLastFailed = false;

  async function transact<Result>(work: (db: Db) => Promise<Result>): Promise<Result> {
    const transaction = await lock.begin();
    lockedAt = performance.now();
    let isOpen = true;
    // Work that outlives its deadline goes on running, and must not get into the next transaction.
    const db = kyselyOver(kind, (query) =>
      isOpen ? transaction.run(query) : Promise.reject(new Error('This transaction has ended.')),
    );
    try {
      throwIfCallerHasGone();
      const result = await waitFor({ name: 'a write to finish', message: 'databaseDown', isWork: true }, () =>
        work(db),
      );
      await transaction.commit();
      return result;
    } finally {
      isOpen = false;
      lockedAt = undefined;
      await transaction.end();
    }
  }

  /** `around` does what a write needs before and after its transaction, in the same turn. */
  function write<Result>(
    work: (db: Db) => Promise<Result>,
    around = (run: () => Promise<Result>) => run(),
  ): Promise<Result> {
    return innerDeadline(Deadline.current().ms).run(() =>
      enqueue(async () => {
        try {
          const result = await around(() => transact(work));
          hasLastFailed = false;
          return result;
        } catch (error) {
          hasLastFailed = error instanceof Unavailable || (error instanceof Error && isDatabaseDown(error));
          throw error;
        }
      }),
    );
  }

  /** One statement of a schema change, such as building an index, may take all the time that there is. */
  const changeSchema: typeof write = (work, around) => {
    const { ms } = Deadline.current();
    return innerDeadline(ms, { answerMs: ms }).run(() => write(work, around));
  };

  // An import or a full disk keeps saves out too, but must not make a load balancer take tracking down.
  const checkWrites: Database['checkWrites'] = async (stuckMs) => {
    if (lockedAt !== undefined && performance.now() - lockedAt > stuckMs)
      throw new Unavailable('databaseDown', 'A write holds the lock and does not finish.');
    if (hasLastFailed && !(await lock.wasUsedWithin(stuckMs)))
      await write((db) => db.deleteFrom('ledger').where('id', '=', 0).execute());
  };

  /** Runs `close` after the writes that are queued now. Each of them has a deadline. */
  const afterWrites = (close: () => Promise<void>) =>
    new Deadline(Deadline.current().ms).run(() => enqueue(async () => undefined).then(close, close));

  return { write, changeSchema, checkWrites, afterWrites };
}
