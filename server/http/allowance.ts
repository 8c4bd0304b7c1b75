import { RateLimiterMemory, type RateLimiterRes } from 'rate-limiter-flexible';
import type { Phrase } from '../../i18n/server/phrase';
import { Refusal } from '../refusal';

/** So many tries for each key in a window of time. Past them, a 429 that says how long to wait. */
export function createAllowance(
  points: number,
  windowSeconds: number,
  excuse: (secondsLeft: number) => Phrase,
) {
  const counter = new RateLimiterMemory({ points, duration: windowSeconds });

  function refuse({ msBeforeNext }: RateLimiterRes): never {
    const seconds = Math.max(1, Math.ceil(msBeforeNext / 1000));
    const { key, values } = excuse(seconds);
    throw new Refusal(429, key, values, { 'retry-after': String(seconds) });
  }

  return {
    async take(key: string): Promise<void> {
      await counter.consume(key).catch(refuse);
    },
    /** Refuses if nothing is left, without taking anything. */
    async check(key: string): Promise<void> {
      const used = await counter.get(key);
      if (used && used.consumedPoints >= points && used.msBeforeNext > 0) refuse(used);
    },
    giveBack: (key: string) => counter.reward(key),
    reset: (key: string) => counter.delete(key),
  };
}
