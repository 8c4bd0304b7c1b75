import type { FastifyReply } from 'fastify';
import { mailCalls, unsubscribeCalls, type MailState } from '../../../contract/calls/mail';
import type { Resource } from '../../../resources/define/resource';
import type { Database } from '../../db/database';
import { implement, implementFor, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import type { Records } from '../../records/records';
import { Refusal } from '../../refusal';
import { withErrorPage, sendNotice } from '../site/notice-page';
import { readCompany } from '../site/settings';
import { recipientWithKey, setUnsubscribed } from './subscriptions';
import { mailTables } from './tables';

const LISTED_MAILS = 100;

/** Lists and resends the mail about one record, for a resource whose saves can send any. */
export function mailRoutes(records: Records, resource: Resource): Route[] {
  const { db } = records.reader;
  if (!Object.values(resource.instructions ?? {}).some(({ mails }) => mails)) return [];
  return implementFor(resource, mailCalls, {
    'GET {resource}/mail/:id': ({ params }) =>
      mailTables(db)
        .selectFrom('outbox')
        .select(['id', 'address', 'state', 'subject', 'body', 'due_at as at', 'error'])
        .where('resource', '=', resource.table)
        .where('record_id', '=', params.id)
        .orderBy('id', 'desc')
        .limit(LISTED_MAILS)
        .$narrowType<{ state: MailState }>()
        .execute(),

    'POST {resource}/resend_mail/:id': ({ actor, params }) =>
      records.write(actor, async (writer) => {
        if (!writer.config.smtpUrl) throw new Refusal(409, 'mailIsOff');
        const outbox = mailTables(writer.db);
        const mail = await outbox
          .selectFrom('outbox')
          .select('state')
          .where((eb) => eb.and({ id: params.id, resource: resource.table }))
          .executeTakeFirst();
        if (!mail) throw new Refusal(404, 'notFound');
        if (mail.state !== 'failed' && mail.state !== 'waiting') throw new Refusal(409, 'mailNotFailed');
        await outbox
          .updateTable('outbox')
          .set({ state: 'waiting', due_at: writer.now, attempts: 0, error: null })
          .where('id', '=', params.id)
          .execute();
        return null;
      }),
  });
}

/** Returns the routes of the unsubscribe page, which every notification links to, and of its form. */
export function unsubscribeRoutes(database: Database, reader: Reader): Route[] {
  async function sendSubscriptionPage(reply: FastifyReply, key: string, isUnsubscribed: boolean) {
    const company = await readCompany(reader);
    return sendNotice(reply, company, subscriptionNotice(company.name, key, isUnsubscribed));
  }

  return implement(unsubscribeCalls, {
    async 'GET public/unsubscribe'({ query: { key }, reply }) {
      const { is_unsubscribed } = await recipientWithKey(database.db, key);
      return sendSubscriptionPage(reply, key, is_unsubscribed === 1);
    },

    async 'POST public/unsubscribe'({ query: { key, undo }, reply }) {
      const { id } = await recipientWithKey(database.db, key);
      await database.write((db) => setUnsubscribed(db, id, !undo));
      return sendSubscriptionPage(reply, key, !undo);
    },
  }).map(withErrorPage(reader));
}

function subscriptionNotice(company: string, key: string, isUnsubscribed: boolean) {
  return isUnsubscribed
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
