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
  { records, config }: Pick<Services, 'records' | 'config'>,
  resource: Resource,
): Route[] {
  const { name, publicForm, permissions } = resource;
  if (!publicForm) return [];
  const visitor = { ...VISITOR, permissions: new Set(permissions.create) };
  const message = (seconds: number) => phrase('tooManyMessages', { minutes: Math.ceil(seconds / 60) });
  const rateLimiter = databaseRateLimiter(name, config.rateLimits.contact, WINDOW_SECONDS, message);

  return implementFor(resource, publicFormCalls, {
    async 'POST public/{resource}/store'({ body, request }) {
      const input = Object.fromEntries(publicForm.map((field) => [field, body[field]]));
      const visitorsNetwork = networkOf(request.ip);
      await rateLimiter.check(records.reader.db, visitorsNetwork);
      // A refused form is rolled back with its count, so a visitor can correct it.
      return records.write(visitor, async (writer) => {
        await rateLimiter.take(writer.db, visitorsNetwork);
        // A bot is thanked like anyone else, so that it learns nothing.
        if (isBlank(body[BOT_TRAP])) await saveRecord(writer, resource, { input });
        return null;
      });
    },
  });
}
