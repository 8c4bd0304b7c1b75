import { AsyncLocalStorage } from 'node:async_hooks';
import type { Db } from '../db/database';

/** Runs inside a write's transaction, and calls the write's own `work`. */
export type AroundWrite = <Result>(db: Db, work: () => Promise<Result>) => Promise<Result>;

/** Under `aroundWrites.run`, every `records.write` goes through the given function, wherever it is called from. */
export const aroundWrites = new AsyncLocalStorage<AroundWrite>();
