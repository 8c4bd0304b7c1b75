import type { FastifyRequest } from 'fastify';
import { phrase } from '../../../i18n/server/phrase';
import { memoryRateLimiter, networkOf } from '../../http/rate-limiter';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';

const WINDOW_SECONDS = 60;

export function lookUpLimiter(perMinute: number) {
  return memoryRateLimiter(perMinute, WINDOW_SECONDS, (seconds) => phrase('tooManyLookUps', { seconds }));
}

/** Runs a visitor's look-up within the rate limits, and answers 404 if it finds nothing. All public calls share the counts. */
export async function limitedLookUp<Result>(
  reader: Reader,
  request: FastifyRequest,
  by: 'number' | 'link',
  find: () => Promise<Result | undefined>,
): Promise<Result> {
  const { tracking, trackingMisses } = reader.config.rateLimits;
  const { lookUps, misses } = reader.remember(limitedLookUp, 'limiters', () => ({
    lookUps: lookUpLimiter(tracking),
    misses: lookUpLimiter(trackingMisses),
  }));

  // Many phones share an address. Numbers and links are counted apart, so a neighbour's guesses block no link.
  const limitKey = `${by} ${networkOf(request.ip)}`;
  await lookUps.take(limitKey);
  // After too many misses a valid number is refused too, or a guesser could still learn which numbers exist.
  // A link cannot be guessed, so a valid one always opens.
  if (by === 'number') await misses.check(limitKey);
  const result = await find();
  if (result) return result;
  await misses.take(limitKey);
  throw new Refusal(404, 'shipmentNotFound');
}
