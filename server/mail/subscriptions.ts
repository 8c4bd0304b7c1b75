import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { z } from 'zod';
import { BRAND } from '../../contract/brand';
import { escapeMarkup } from '../../contract/markup';
import { PUBLIC } from '../auth/guard';
import { idInKey, isSameKey, linkKey } from '../auth/link-keys';
import type { Database } from '../db/database';
import { parseParameters, textParameter } from '../http/parameters';
import type { Reader } from '../records/records';
import { Refusal } from '../refusal';
import { readSetting } from '../settings';
import type { Storage } from '../storage';

const PATH = '/public/unsubscribe';
const keyQuery = z.object({ key: textParameter, undo: z.string().optional() });

/** The link by which an address gets no more news. Undefined if it has been used. */
export async function unsubscribeUrl(
  database: Database,
  { db, site }: Reader,
  address: string,
): Promise<string | undefined> {
  const { id, is_unsubscribed } = await database.write((writing) =>
    writing
      .insertInto('recipient')
      .values({ address, is_unsubscribed: 0 })
      .onConflict((conflict) => conflict.column('address').doUpdateSet({ address }))
      .returningAll()
      .executeTakeFirstOrThrow(),
  );
  return is_unsubscribed
    ? undefined
    : `${site.origin}/api${PATH}?key=${await linkKey(db, 'unsubscribe', id)}`;
}

/** Opening the link only asks, because mail scanners open every link. Its form, or a mail program's button, does it. */
export async function unsubscribeRoutes(
  api: FastifyInstance,
  { database, records: { reader } }: Storage,
): Promise<void> {
  async function handler(request: FastifyRequest, reply: FastifyReply) {
    const { key, undo } = parseParameters(keyQuery, request.query);
    const id = idInKey(key) ?? 0;
    if (!isSameKey(id ? key : '', await linkKey(reader.db, 'unsubscribe', id)))
      throw new Refusal(404, 'notFound');
    if (request.method === 'POST') {
      await database.write((db) =>
        db
          .updateTable('recipient')
          .set({ is_unsubscribed: undo ? 0 : 1 })
          .where('id', '=', id)
          .execute(),
      );
    }
    const recipient = await reader.db
      .selectFrom('recipient')
      .select('is_unsubscribed')
      .where('id', '=', id)
      .executeTakeFirst();
    const company = (await readSetting(reader, 'company_name')) ?? BRAND.name;
    return reply
      .type('text/html; charset=utf-8')
      .send(page(escapeMarkup(company), key, Boolean(recipient?.is_unsubscribed)));
  }

  await api.register(async (scope) => {
    scope.addContentTypeParser(
      'application/x-www-form-urlencoded',
      { parseAs: 'string' },
      (_request, _body, done) => done(null),
    );
    scope.route({ method: ['GET', 'POST'], url: PATH, ...PUBLIC, handler });
  });
}

function page(company: string, key: string, isOff: boolean): string {
  const [heading, text, button] = isOff
    ? [
        'You are unsubscribed',
        `${company} will send you no more shipment updates by e-mail.`,
        'Get them again',
      ]
    : [
        'Shipment updates',
        `${company} e-mails you when the status or ETA of your shipments changes.`,
        'Unsubscribe',
      ];
  return `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><meta name="robots" content="noindex">
<title>${heading}</title><link rel="icon" href="data:,">
<body style="margin:0;min-height:100vh;display:grid;place-items:center;background:${BRAND.navy};font:1rem/1.5 system-ui,sans-serif">
<main style="max-width:360px;margin:16px;padding:8px 32px 32px;border-radius:16px;background:#fff;color:${BRAND.navy}"><h1 style="font-size:1.5rem">${heading}</h1><p>${text}</p>
<form method="post" action="?key=${key}${isOff ? '&amp;undo=1' : ''}"><button style="padding:12px 20px;border:0;border-radius:8px;background:${BRAND.accent};color:#fff;font:inherit;font-weight:700">${button}</button></form></main></html>`;
}
