import type { FastifyRequest } from 'fastify';
import { sharedFileCalls, trackingCalls, type TrackingQuery } from '../../../contract/calls/tracking';
import type { FileStore } from '../../files/file-store';
import { asDownload } from '../../http/download';
import { implement, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import { withErrorPage } from '../site/notice-page';
import { sharedDocuments } from './documents';
import { languageFor, shipmentWithNumber, trackingResultOf, type Found } from './look-up';
import { limitedLookUp } from './look-up-limits';
import { shipmentWithKey } from './private-link';
import { routeMapOf } from './route-map';
import { sharedFilesOf, statusesOf } from './status-history';

/** Returns the public routes: a shipment by its number or private link, its map, and the files shared on that link. */
export function trackingRoutes(reader: Reader, files: FileStore): Route[] {
  function find(request: FastifyRequest, { id, key, ...choice }: TrackingQuery): Promise<Found> {
    if (key) return limitedLookUp(reader, request, 'link', () => shipmentWithKey(reader, key));
    if (!id) throw new Refusal(400, 'noTrackingNumber');
    return limitedLookUp(reader, request, 'number', () => shipmentWithNumber(reader, id, choice));
  }

  const tracking = implement(trackingCalls, {
    async 'GET public/tracking'({ query, request }) {
      const found = await find(request, query);
      return trackingResultOf(reader, found, await languageFor(reader, found, query.lang));
    },

    async 'GET public/tracking/map'({ query, request, reply }) {
      const found = await find(request, query);
      const language = await languageFor(reader, found, query.lang);
      const map = await routeMapOf(reader, found.shipment, {
        language,
        timeZone: reader.timeZone,
        withheld: found.withheld,
      });
      if (!map) throw new Refusal(404, 'notFound');
      // A site that is built as static files shows it from another origin.
      return reply.type('image/svg+xml').header('cross-origin-resource-policy', 'cross-origin').send(map);
    },
  });

  const sharedFiles = implement(sharedFileCalls, {
    async 'GET public/tracking/file'({ query: { key, file }, request, reply }) {
      const { name, stream } = await limitedLookUp(reader, request, 'link', async () => {
        const { shipment } = (await shipmentWithKey(reader, key)) ?? {};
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
