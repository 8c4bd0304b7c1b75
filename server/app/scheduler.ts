import { setTimeout as sleep } from 'node:timers/promises';
import type { Log } from '../log';

/** Work that no request asks for. `step` says whether there may be more to do at once. */
export interface ScheduledJob {
  name: string;
  everyMs: number;
  /** Before its first step. */
  delayMs?: number;
  /** A server that stops does not wait for its step. */
  isSkippedAtShutdown?: boolean;
  step(): Promise<unknown>;
}

/** Does each chore over and over. Gives the function that stops them, once the steps under way are done. */
export function startScheduler(jobs: readonly ScheduledJob[], log: Log): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (ms: number) => sleep(ms, undefined, { signal }).catch(() => undefined);

  const loops = jobs.map(async ({ name, everyMs, delayMs = 0, step }) => {
    for (await pause(delayMs); !signal.aborted;) {
      const isMore = await step().catch((error: unknown) => log.error({ err: error }, `Could not ${name}`));
      await pause(isMore === true ? 0 : everyMs);
    }
  });

  return async () => {
    stopping.abort();
    await Promise.all(loops.filter((_loop, at) => !jobs[at]?.isSkippedAtShutdown));
  };
}
