import type { Selectable } from 'kysely';
import type { MailState } from '../../../contract/calls/mail';
import { inMs } from '../../clock';
import type { Db } from '../../db/database';
import type { TableTypes } from '../../db/define-table';
import type { Reader } from '../../records/core/reader';
import type { Services } from '../feature';
import { readCompanyName, readSetting } from '../site/settings';
import type { ComposedMail, MailContent } from './outbox';
import { unsubscribeUrl } from './subscriptions';
import { mailTables, type MAIL_TABLES } from './tables';

type Mail = Selectable<TableTypes<typeof MAIL_TABLES>['outbox']>;

const SECOND_MS = 1_000;
/** A mail that has been claimed for this long belongs to a process that died, and is claimed again. */
const LEASE_MS = 300 * SECOND_MS;
const RETRY = { firstMs: 2 * SECOND_MS, longestMs: 900 * SECOND_MS, attempts: 200 };
const TIMEOUTS = {
  connectionTimeout: 10 * SECOND_MS,
  greetingTimeout: 10 * SECOND_MS,
  socketTimeout: 30 * SECOND_MS,
};

/** Sends one mail of the outbox that is due, and returns whether there was one. */
export async function sendDueMail({
  database,
  records: { reader },
  log,
}: Pick<Services, 'database' | 'records' | 'log'>): Promise<boolean> {
  const mail = (await findDueMail(database.db)) && (await database.write(claimDueMail));
  if (!mail) return false;
  const setState = (state: MailState, rest: Partial<Mail>) =>
    database.write((db) => updateMail(db, mail.id, { state, due_at: inMs(0), error: null, ...rest }));

  const isNotification = mail.baseline !== null;
  const unsubscribe = isNotification ? await unsubscribeUrl(database, reader, mail.address) : undefined;
  const content = isNotification && !unsubscribe ? 'unsubscribed' : await readMailContent(reader, mail);
  if (typeof content === 'string') {
    await setState('dropped', { error: content });
    return true;
  }

  // A notification's body is not stored, because it has the private link.
  const { subject } = content;
  await sendBySmtp(reader, mail.address, content, unsubscribe).then(
    () => setState('sent', { subject }),
    (error: Error & { responseCode?: number; command?: string }) => {
      const err = { name: error.name, code: error.responseCode };
      log.warn({ err, mail: mail.id }, 'Could not send a mail');
      // Only a refusal of this recipient or text is final. After a wrong password is corrected, the mail still goes.
      const isRefused = (error.responseCode ?? 0) >= 500 && /^(RCPT|DATA)/.test(error.command ?? '');
      const wait = Math.min(RETRY.longestMs, RETRY.firstMs * 2 ** mail.attempts);
      const rest = { subject, error: error.message.slice(0, 300) };
      return isRefused || mail.attempts >= RETRY.attempts
        ? setState('failed', rest)
        : setState('waiting', { ...rest, due_at: inMs(wait) });
    },
  );
  return true;
}

function findDueMail(db: Db): Promise<Mail | undefined> {
  return mailTables(db)
    .selectFrom('outbox')
    .selectAll()
    .where('state', 'in', ['waiting', 'sending'])
    .where('due_at', '<=', inMs(0))
    .orderBy('due_at')
    .limit(1)
    .executeTakeFirst();
}

/** Write transactions run one at a time across all processes, so only one process claims each mail. */
async function claimDueMail(db: Db): Promise<Mail | undefined> {
  const mail = await findDueMail(db);
  if (mail)
    await updateMail(db, mail.id, { state: 'sending', due_at: inMs(LEASE_MS), attempts: mail.attempts + 1 });
  return mail;
}

function updateMail(db: Db, id: number, values: Partial<Mail>) {
  return mailTables(db).updateTable('outbox').set(values).where('id', '=', id).execute();
}

async function readMailContent(reader: Reader, mail: Mail): Promise<ComposedMail> {
  const { resource, record_id, address, baseline, subject, body } = mail;
  if (baseline === null) return { subject: subject ?? '', body: body ?? '' };
  const rules = reader.rulesFor(resource).findLast(({ composeMail }) => composeMail);
  return (await rules?.composeMail?.(reader, { recordId: record_id, address, baseline })) ?? 'withdrawn';
}

async function sendBySmtp(
  reader: Reader,
  address: string,
  { subject, body }: MailContent,
  unsubscribe?: string,
) {
  const { createTransport } = await import('nodemailer');
  const { smtpUrl, mailFrom } = reader.config;
  const company = await readCompanyName(reader);
  const office = await readSetting(reader, 'email');
  const from = mailFrom ?? office ?? `noreply@${new URL(reader.site.origin).hostname}`;
  // Names and addresses given as objects are encoded, never parsed, so none can add a header or a recipient.
  await createTransport({ url: smtpUrl, ...TIMEOUTS }).sendMail({
    from: from.includes('<') ? from : { name: company, address: from },
    to: { name: '', address },
    replyTo: office ? { name: company, address: office } : undefined,
    subject,
    text: unsubscribe ? `${body}\n\nTo get no more of these mails:\n${unsubscribe}\n` : body,
    headers: unsubscribe
      ? {
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          'Auto-Submitted': 'auto-generated',
        }
      : {},
  });
}
