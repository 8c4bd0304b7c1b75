import { publicFormCalls } from '../../../contract/calls/crud';
import { BOT_TRAP } from '../../../contract/site-content';
import { phrase } from '../../../i18n/server/phrase';
import { isBlank } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { databaseRateLimiter, networkOf } from '../../http/rate-limiter';
import { implementFor, type Route } from '../../http/route';
import { VISITOR } from '../../records/core/actor';
import { saveRecord } from '../../records/save';
import type { Services } from '../feature';

const WINDOW_SECONDS = 10 * 60;

/** Lets visitors create a record from the fields in `publicForm`. The response reveals nothing about the record. */
export function publicFormRoutes(
  { records, config, database }: Pick<Services, 'records' | 'config' | 'database'>,
  resource: Resource,
): Route[] {
  const { name, publicForm, permissions } = resource;
  if (!publicForm) return [];
  const visitor = { ...VISITOR, permissions: new Set(permissions.create) };
  const message = (seconds: number) => phrase('tooManyMessages', { minutes: Math.ceil(seconds / 60) });
  const rateLimiter = databaseRateLimiter(database, name, config.rateLimits.contact, WINDOW_SECONDS, message);

  return implementFor(resource, publicFormCalls, {
    async 'POST public/{resource}/store'({ body, request }) {
      const input = Object.fromEntries(publicForm.map((field) => [field, body[field]]));
      await rateLimiter.take(networkOf(request.ip));
      // A bot is thanked like anyone else, so that it learns nothing.
      if (!isBlank(body[BOT_TRAP])) return null;
      try {
        await records.write(visitor, (writer) => saveRecord(writer, resource, { input }));
        return null;
      } catch (error) {
        // A refused form does not count against the limit, so a visitor can correct it.
        await rateLimiter.giveBack(networkOf(request.ip));
        throw error;
      }
    },
  });
}
