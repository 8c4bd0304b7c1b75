import type { FastifyRequest } from 'fastify';
import { sharedFileCalls, trackingCalls } from '../../../contract/calls/tracking';
import { phrase } from '../../../i18n/server/phrase';
import type { FileStore } from '../../files/file-store';
import { asDownload } from '../../http/download';
import { memoryRateLimiter, networkOf } from '../../http/rate-limiter';
import { implement, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import { withErrorPage } from '../site/notice-page';
import { sharedDocuments } from './documents';
import { shipmentWithKey } from './private-link';
import { sharedFilesOf, statusesOf } from './status-history';
import { trackByNumber, trackingOf } from './tracking';

const WINDOW_SECONDS = 60;

/** Returns the public routes: a shipment by its number or private link, and the files shared on that link. */
export function trackingRoutes(reader: Reader, files: FileStore): Route[] {
  const { config } = reader;
  const refusal = (seconds: number) => phrase('tooManyLookUps', { seconds });
  const lookUps = memoryRateLimiter(config.rateLimits.tracking, WINDOW_SECONDS, refusal);
  const misses = memoryRateLimiter(config.rateLimits.trackingMisses, WINDOW_SECONDS, refusal);

  async function lookUp<Result>(
    request: FastifyRequest,
    by: 'number' | 'link',
    find: () => Promise<Result | undefined>,
  ): Promise<Result> {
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

  const tracking = implement(trackingCalls, {
    async 'GET public/tracking'({ query: { id, key, ...choice }, request }) {
      if (key) {
        return lookUp(request, 'link', async () => {
          const shipment = await shipmentWithKey(reader, key);
          return shipment && trackingOf(reader, shipment, { withFiles: true });
        });
      }
      if (!id) throw new Refusal(400, 'noTrackingNumber');
      return lookUp(request, 'number', () => trackByNumber(reader, id, choice));
    },
  });

  const sharedFiles = implement(sharedFileCalls, {
    async 'GET public/tracking/file'({ query: { key, file }, request, reply }) {
      const { name, stream } = await lookUp(request, 'link', async () => {
        const shipment = await shipmentWithKey(reader, key);
        if (!shipment) return undefined;
        const evidence = (await statusesOf(reader, shipment.id)).flatMap(sharedFilesOf);
        const shared = [...sharedDocuments(shipment), ...evidence].find((each) => each.file === file);
        const content = shared && (await files.read(shared.file));
        return content && { name: shared.name, stream: content };
      });
      return asDownload(reply, name).send(stream);
    },
  }).map(withErrorPage(reader));

  return [...tracking, ...sharedFiles];
}
