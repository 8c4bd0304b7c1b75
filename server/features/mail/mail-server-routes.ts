import { mailServerCalls } from '../../../contract/calls/mail';
import { EMAIL } from '../../../contract/links';
import { phrase } from '../../../i18n/server/phrase';
import { say } from '../../../i18n/server/say';
import { inDays } from '../../clock';
import type { Db } from '../../db/database';
import { implement, type Route } from '../../http/route';
import { InvalidRecords, Refusal, Unavailable } from '../../refusal';
import type { Services } from '../feature';
import { readCompanyName } from '../site/settings';
import { RETRY } from './mail-sender';
import { buildMessage } from './message';
import { sendBySmtp, type SmtpError } from './smtp';
import { mailTables } from './tables';

const GIVEN_UP_DAYS = 7;

/** Returns the routes by which administrators see whether mail gets out, and try it. */
export function mailServerRoutes(services: Services): Route[] {
  const { config } = services;
  const { reader } = services.records;
  return implement(mailServerCalls, {
    'GET dashboard/mail': () => mailTrouble(reader.db),

    async 'POST mail/test'({ body, language }) {
      if (!config.smtpUrl) throw new Refusal(409, 'mailIsOff');
      const address = typeof body.address === 'string' ? body.address.trim() : '';
      if (!EMAIL.test(address))
        throw new InvalidRecords([{ address: phrase('notEmail', { field: 'Email' }) }]);
      const values = { company: await readCompanyName(reader) };
      const message = await buildMessage(services, {
        id: Date.now(),
        address,
        subject: say(phrase('testMailSubject', values), language),
        body: say(phrase('testMailBody', values), language),
      });
      await sendBySmtp(config, message).catch((error: SmtpError) => {
        const isSilent =
          error instanceof Unavailable || (error.code === 'ETIMEDOUT' && error.message === 'Timeout');
        if (isSilent) throw new Refusal(504, 'mailNotConfirmed');
        throw new Refusal(502, 'mailNotTaken', { reason: error.message.slice(0, 300) });
      });
      return null;
    },
  });
}

/** Counts the mail that the mail server is holding up. A recipient that does not exist is no trouble of the server's. */
async function mailTrouble(db: Db) {
  const troubled = await mailTables(db)
    .selectFrom('outbox')
    .select(['state', 'error'])
    .where('error', 'is not', null)
    .where((eb) =>
      eb('state', 'in', ['waiting', 'sending']).or(
        eb.and([
          eb('state', '=', 'failed'),
          eb('attempts', '>', RETRY.attempts),
          eb('due_at', '>', inDays(-GIVEN_UP_DAYS)),
        ]),
      ),
    )
    .orderBy('id', 'desc')
    .execute();
  const given_up = troubled.filter(({ state }) => state === 'failed').length;
  return { held_up: troubled.length - given_up, given_up, error: troubled[0]?.error ?? null };
}
