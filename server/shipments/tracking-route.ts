import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { phrase } from '../../i18n/server/phrase';
import { PUBLIC } from '../auth/guard';
import type { Haluan } from '../haluan';
import { createAllowance } from '../http/allowance';
import { answer } from '../http/answer';
import { parseParameters, textParameter } from '../http/parameters';
import { Refusal } from '../refusal';
import { track } from './tracking';

const WINDOW_SECONDS = 60;

const trackingQuery = z.object({
  id: textParameter.optional(),
  match: z
    .string()
    .regex(/^\d{1,6}$/, 'it must be a whole number, counted from 0')
    .transform(Number)
    .default(0),
});

export function trackingRoute(api: FastifyInstance, { records, config }: Haluan): void {
  const refusal = (seconds: number) => phrase('tooManyLookUps', { seconds });
  const lookUps = createAllowance(config.rateLimits.tracking, WINDOW_SECONDS, refusal);
  const misses = createAllowance(config.rateLimits.trackingMisses, WINDOW_SECONDS, refusal);

  api.get(`/${PUBLIC_CALLS.tracking}`, PUBLIC, async (request) => {
    const { id, match } = parseParameters(trackingQuery, request.query);
    if (!id) throw new Refusal(400, 'noTrackingNumber');
    await lookUps.take(request.ip);
    // Out of misses, hits are refused too: otherwise the difference would still tell a guesser what exists.
    await misses.check(request.ip);
    const result = await track(records.reader, id, match);
    if (result) return answer(request, 'shipmentFound', result);
    await misses.take(request.ip);
    throw new Refusal(404, 'shipmentNotFound');
  });
}
