import { setTimeout as sleep } from 'node:timers/promises';
import type { ScheduledJob } from '../features/feature';
import type { Log } from '../log';

const HOUSEKEEPING_DELAY_MS = 30_000;

/** Runs each job at its interval. The returned function stops the scheduler and waits for the running jobs. */
export function startScheduler(jobs: readonly ScheduledJob[], log: Log): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (ms: number) => sleep(ms, undefined, { signal }).catch(() => undefined);

  const loops = jobs.map(async ({ name, everyMs, isHousekeeping, run }) => {
    await pause(isHousekeeping ? HOUSEKEEPING_DELAY_MS : 0);
    while (!signal.aborted) {
      const hasMore = await run().catch((error: unknown) => log.error({ err: error }, `Could not ${name}`));
      await pause(hasMore === true ? 0 : everyMs);
    }
  });

  return async () => {
    stopping.abort();
    await Promise.all(loops.filter((_loop, index) => !jobs[index]?.isSkippedAtShutdown));
  };
}
