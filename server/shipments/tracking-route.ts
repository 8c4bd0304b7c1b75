import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { phrase } from '../../i18n/server/phrase';
import { PUBLIC } from '../auth/guard';
import { asAttachment } from '../files/routes';
import type { Haluan } from '../haluan';
import { localAllowance, networkOf } from '../http/allowance';
import { answer } from '../http/answer';
import { parseParameters, textParameter } from '../http/parameters';
import { Refusal } from '../refusal';
import { shipmentWithKey } from './private-link';
import { statusHistory } from './status-history';
import { track, trackingOf } from './tracking';

const WINDOW_SECONDS = 60;

const trackingQuery = z.object({
  id: textParameter.optional(),
  key: textParameter.optional(),
  match: z
    .string()
    .regex(/^\d{1,6}$/, 'it must be a whole number, counted from 0')
    .transform(Number)
    .default(0),
});

const fileQuery = z.object({ key: textParameter, file: textParameter });

export function trackingRoutes(api: FastifyInstance, { records: { reader }, config, files }: Haluan): void {
  const refusal = (seconds: number) => phrase('tooManyLookUps', { seconds });
  const lookUps = localAllowance(config.rateLimits.tracking, WINDOW_SECONDS, refusal);
  const misses = localAllowance(config.rateLimits.trackingMisses, WINDOW_SECONDS, refusal);

  async function lookUp<Result>(
    request: FastifyRequest,
    find: () => Promise<Result | undefined>,
  ): Promise<Result> {
    const ip = networkOf(request.ip);
    await lookUps.take(ip);
    // Out of misses, hits are refused too: otherwise the difference would still tell a guesser what exists.
    await misses.check(ip);
    const result = await find();
    if (result) return result;
    await misses.take(ip);
    throw new Refusal(404, 'shipmentNotFound');
  }

  api.get(`/${PUBLIC_CALLS.tracking}`, PUBLIC, async (request) => {
    const { id, key, match } = parseParameters(trackingQuery, request.query);
    if (!id && !key) throw new Refusal(400, 'noTrackingNumber');
    const result = await lookUp(request, async () => {
      if (!key) return track(reader, id ?? '', match);
      const shipment = await shipmentWithKey(reader, key);
      return shipment && trackingOf(reader, shipment, true);
    });
    return answer(request, 'shipmentFound', result);
  });

  api.get(`/${PUBLIC_CALLS.sharedFile}`, PUBLIC, async (request, reply) => {
    const { key, file } = parseParameters(fileQuery, request.query);
    const { name, stream } = await lookUp(request, async () => {
      const shipment = await shipmentWithKey(reader, key);
      const history = shipment ? await statusHistory(reader, shipment.id, true) : [];
      const shared = history.flatMap((entry) => entry.files ?? []).find((each) => each.file === file);
      const content = shared && (await files.read(shared.file));
      return content && { name: shared.name, stream: content };
    });
    return asAttachment(reply, name).type('application/octet-stream').send(stream);
  });
}
