import type { FastifyReply } from 'fastify';
import { withQuery } from '../../../contract/api-address';
import { mailCalls, unsubscribeCalls, type MailState } from '../../../contract/calls/mail';
import type { CustomerLanguage } from '../../../contract/label';
import { mailTexts } from '../../../i18n/mail';
import { sendsMail, type Resource } from '../../../resources/define/resource';
import type { Database } from '../../db/database';
import { implement, implementFor, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import type { Records } from '../../records/records';
import { Refusal } from '../../refusal';
import { askedLanguage, sendNotice, withErrorPage } from '../site/notice-page';
import { readCompany } from '../site/settings';
import { recipientWithKey, setUnsubscribed } from './subscriptions';
import { mailTables } from './tables';

const LISTED_MAILS = 100;

/** Lists and resends the mail about one record, for a resource that can send any. */
export function mailRoutes(records: Records, resource: Resource): Route[] {
  const { db } = records.reader;
  if (!sendsMail(resource)) return [];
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
          .selectAll()
          .where((eb) => eb.and({ id: params.id, resource: resource.table }))
          .executeTakeFirst();
        if (!mail) throw new Refusal(404, 'notFound');
        if (mail.state !== 'failed' && mail.state !== 'waiting') throw new Refusal(409, 'mailNotFailed');
        await outbox
          .updateTable('outbox')
          .set({ state: 'waiting', due_at: writer.now, attempts: 0, error: null })
          // The entries of one joint mail failed together, and go again together.
          .where((eb) =>
            eb.and({
              resource: mail.resource,
              address: mail.address,
              state: mail.state,
              due_at: mail.due_at,
            }),
          )
          .execute();
        return null;
      }),
  });
}

/** Returns the routes of the unsubscribe page, which every notification links to, and of its form. */
export function unsubscribeRoutes(database: Database, reader: Reader): Route[] {
  async function sendSubscriptionPage(reply: FastifyReply, key: string, isUnsubscribed: boolean) {
    const company = await readCompany(reader);
    return sendNotice(
      reply,
      company,
      subscriptionNotice(company.name, key, isUnsubscribed, askedLanguage(reply.request)),
    );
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

function subscriptionNotice(company: string, key: string, isUnsubscribed: boolean, lang: CustomerLanguage) {
  const texts = mailTexts(lang);
  const address = withQuery('', { key, undo: isUnsubscribed ? 1 : undefined, lang });
  return isUnsubscribed
    ? {
        heading: texts.unsubscribed,
        text: texts.noMoreMail(company),
        action: { label: texts.subscribeAgain, address, isPost: true },
      }
    : {
        heading: texts.updates,
        text: texts.subscribed(company),
        action: { label: texts.unsubscribe, address, isPost: true },
      };
}
