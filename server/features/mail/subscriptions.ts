import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { PUBLIC } from '../../http/access';
import { idInKey, isSameKey, linkKey, newLinkVersion } from '../../http/link-keys';
import type { Database } from '../../db/database';
import { errorsAsPage, sendNotice } from '../site/notice-page';
import { parseParameters, textParameter } from '../../http/parameters';
import type { Reader } from '../../records/core/reader';
import { Refusal } from '../../refusal';
import { readCompany } from '../site/settings';
import type { Services } from '../feature';
import { mailTables } from './tables';

const PATH = '/public/unsubscribe';
const keyQuery = z.object({ key: textParameter, undo: z.string().optional() });

/** The link by which an address gets no more news. Undefined if it has been used. */
export async function unsubscribeUrl(
  database: Database,
  { db, site }: Reader,
  address: string,
): Promise<string | undefined> {
  const recipient = await database.write((writing) =>
    mailTables(writing)
      .insertInto('recipient')
      .values({ address, is_unsubscribed: 0, link_version: newLinkVersion() })
      .onConflict((conflict) => conflict.column('address').doUpdateSet({ address }))
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  return recipient.is_unsubscribed
    ? undefined
    : `${site.origin}/api${PATH}?key=${await linkKey(db, 'unsubscribe', recipient)}`;
}

/** Opening the link only asks, because mail scanners open every link. Its form, or a mail program's button, does it. */
export async function unsubscribeRoutes(
  api: FastifyInstance,
  { database, records: { reader } }: Services,
): Promise<void> {
  async function handler(request: FastifyRequest, reply: FastifyReply) {
    const { key, undo } = parseParameters(keyQuery, request.query);
    const recipient = await mailTables(reader.db)
      .selectFrom('recipient')
      .selectAll()
      .where('id', '=', idInKey(key) ?? 0)
      .executeTakeFirst();
    if (!recipient || !isSameKey(key, await linkKey(reader.db, 'unsubscribe', recipient)))
      throw new Refusal(404, 'notFound');

    const isPost = request.method === 'POST';
    const is_unsubscribed = isPost ? (undo ? 0 : 1) : recipient.is_unsubscribed;
    if (isPost) {
      await database.write((db) =>
        mailTables(db)
          .updateTable('recipient')
          .set({ is_unsubscribed })
          .where('id', '=', recipient.id)
          .execute(),
      );
    }
    const company = await readCompany(reader);
    return sendNotice(reply, company, subscriptionNotice(company.name, key, Boolean(is_unsubscribed)));
  }

  await api.register(async (scope) => {
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, _body, done) => done(null),
    );
    scope.route({
      method: ['GET', 'POST'],
      url: PATH,
      ...PUBLIC,
      handler,
      errorHandler: errorsAsPage(reader),
    });
  });
}

function subscriptionNotice(company: string, key: string, isOff: boolean) {
  return isOff
    ? {
        heading: 'You are unsubscribed',
        text: `${company} will send you no more shipment updates by e-mail.`,
        action: { label: 'Get them again', address: `?key=${key}&undo=1`, isPost: true },
      }
    : {
        heading: 'Shipment updates',
        text: `${company} e-mails you when the status or ETA of your shipments changes.`,
        action: { label: 'Unsubscribe', address: `?key=${key}`, isPost: true },
      };
}
