import { setTimeout as sleep } from 'node:timers/promises';
import { Deadline } from '../deadline';
import type { ScheduledJob, Services } from '../features/feature';
import { isClockSteady } from './steady-clock';

const HOUSEKEEPING_DELAY_MS = 30_000;

/** Runs each job at its interval. The returned function stops the scheduler and waits for the running jobs. */
export function startScheduler(
  jobs: readonly ScheduledJob[],
  services: Pick<Services, 'config' | 'database' | 'log'>,
): () => Promise<void> {
  const stopping = new AbortController();
  const { signal } = stopping;
  const pause = (ms: number) => sleep(ms, undefined, { signal }).catch(() => undefined);
  const waitMs = services.config.timeoutMs.request;

  async function runOnce({ name, erases, run }: ScheduledJob): Promise<unknown> {
    try {
      return (!erases || (await isClockSteady(services))) && (await run());
    } catch (error) {
      return services.log.error({ err: error }, `Could not ${name}`);
    }
  }

  const loops = jobs.map(async (job) => {
    await pause(job.isHousekeeping ? Math.min(HOUSEKEEPING_DELAY_MS, waitMs) : 0);
    while (!signal.aborted) {
      // A job may take any time, but none of its waits may keep requests waiting for longer than they would.
      const hasMore = await new Deadline(waitMs).extend(Infinity).run(() => runOnce(job));
      await pause(hasMore === true ? 0 : job.everyMs);
    }
  });

  return async () => {
    stopping.abort();
    await Promise.all(loops.filter((_loop, index) => !jobs[index]?.isSkippedAtShutdown));
  };
}
