import type { FastifyInstance } from 'fastify';
import { BOT_TRAP } from '../../../contract/site-content';
import { phrase } from '../../../i18n/server/phrase';
import { isBlank } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { VISITOR } from '../../records/core/actor';
import { PUBLIC } from '../../http/access';
import type { Haluan } from '../../app/haluan';
import { networkOf, databaseRateLimiter } from '../../http/rate-limiter';
import { answer } from '../../http/envelope';
import { jsonBody } from '../../http/parameters';
import { saveRecord } from '../../records/save';

const WINDOW_SECONDS = 10 * 60;

/** Lets visitors make a record from the fields that its schema opens to them. They learn nothing of it. */
export function publicFormRoute(
  api: FastifyInstance,
  { records, config, database }: Haluan,
  resource: Resource,
): void {
  const { publicForm, permissions } = resource;
  if (!publicForm) return;
  const visitor = { ...VISITOR, permissions: new Set(permissions.create) };
  const allowance = databaseRateLimiter(
    database,
    resource.name,
    config.rateLimits.contact,
    WINDOW_SECONDS,
    (seconds) => phrase('tooManyMessages', { minutes: Math.ceil(seconds / 60) }),
  );

  api.post(`/public/${resource.api}/store`, PUBLIC, async (request, reply) => {
    const body = jsonBody(request);
    const input = Object.fromEntries(publicForm.map((name) => [name, body[name]]));
    await allowance.take(networkOf(request.ip));
    // A program is thanked like anyone else, so that it learns nothing.
    if (!isBlank(body[BOT_TRAP])) return reply.code(201).send(answer(request, 'received', null));
    await records
      .write(visitor, (writer) => saveRecord(writer, resource, { input }))
      .catch(async (error: unknown) => {
        // Correcting a slip costs nothing.
        await allowance.giveBack(networkOf(request.ip));
        throw error;
      });
    return reply.code(201).send(answer(request, 'received', null));
  });
}
