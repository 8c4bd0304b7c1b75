import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PUBLIC_CALLS } from '../../../contract/public-calls';
import { phrase } from '../../../i18n/server/phrase';
import { PUBLIC } from '../../http/access';
import { asAttachment } from '../attachments/routes';
import type { Haluan } from '../../app/haluan';
import { memoryRateLimiter, networkOf } from '../../http/rate-limiter';
import { answer } from '../../http/envelope';
import { errorsAsPage } from '../site/notice-page';
import { parseParameters, textParameter } from '../../http/parameters';
import { Refusal } from '../../refusal';
import { shipmentWithKey } from './private-link';
import { sharedFilesOf, statusesOf } from './status-history';
import { track, trackingOf } from './tracking';

const WINDOW_SECONDS = 60;

const trackingQuery = z.object({
  id: textParameter.optional(),
  key: textParameter.optional(),
  ref: textParameter.optional(),
  match: z
    .string()
    .regex(/^\d{1,6}$/, 'it must be a whole number, counted from 0')
    .transform(Number)
    .default(0),
});

const fileQuery = z.object({ key: textParameter, file: textParameter });

export function trackingRoutes(api: FastifyInstance, { records: { reader }, config, files }: Haluan): void {
  const refusal = (seconds: number) => phrase('tooManyLookUps', { seconds });
  const lookUps = memoryRateLimiter(config.rateLimits.tracking, WINDOW_SECONDS, refusal);
  const misses = memoryRateLimiter(config.rateLimits.trackingMisses, WINDOW_SECONDS, refusal);

  async function lookUp<Result>(
    request: FastifyRequest,
    by: 'number' | 'link',
    find: () => Promise<Result | undefined>,
  ): Promise<Result> {
    // Many phones share an address. Numbers and links are counted apart, so a neighbour's guesses block no link.
    const counted = `${by} ${networkOf(request.ip)}`;
    await lookUps.take(counted);
    // Out of misses, a right number is refused too: the difference would still tell a guesser what exists.
    // A link cannot be guessed, so a right one always opens.
    if (by === 'number') await misses.check(counted);
    const result = await find();
    if (result) return result;
    await misses.take(counted);
    throw new Refusal(404, 'shipmentNotFound');
  }

  api.get(`/${PUBLIC_CALLS.tracking}`, PUBLIC, async (request) => {
    const { id, key, ...choice } = parseParameters(trackingQuery, request.query);
    if (!id && !key) throw new Refusal(400, 'noTrackingNumber');
    const result = await lookUp(request, key ? 'link' : 'number', async () => {
      if (!key) return track(reader, id ?? '', choice);
      const shipment = await shipmentWithKey(reader, key);
      return shipment && trackingOf(reader, shipment, { withFiles: true });
    });
    return answer(request, 'shipmentFound', result);
  });

  api.get(
    `/${PUBLIC_CALLS.sharedFile}`,
    { ...PUBLIC, errorHandler: errorsAsPage(reader) },
    async (request, reply) => {
      const { key, file } = parseParameters(fileQuery, request.query);
      const { name, stream } = await lookUp(request, 'link', async () => {
        const shipment = await shipmentWithKey(reader, key);
        const statuses = shipment ? await statusesOf(reader, shipment.id) : [];
        const shared = statuses.flatMap(sharedFilesOf).find((each) => each.file === file);
        const content = shared && (await files.read(shared.file));
        return content && { name: shared.name, stream: content };
      });
      return asAttachment(reply, name).type('application/octet-stream').send(stream);
    },
  );
}
