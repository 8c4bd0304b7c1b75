import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { MailState } from '../../../contract/calls/mail';
import { DAY_MS, inMs, MINUTE_MS } from '../../clock';
import type { Config } from '../../config';
import type { Database, Db } from '../../db/database';
import type { TableTypes } from '../../db/define-table';
import { Deadline } from '../../deadline';
import type { Reader } from '../../records/core/reader';
import type { Services } from '../feature';
import type { ComposedMail } from './outbox';
import { buildMessage, isRefusedForGood, sendBySmtp, type SmtpError } from './smtp';
import { unsubscribeUrl } from './subscriptions';
import { mailTables, type MAIL_TABLES } from './tables';

type Mail = Selectable<TableTypes<typeof MAIL_TABLES>['outbox']>;

/** These tries last two days, which outlasts a provider's daily limit. */
export const RETRY = { firstMs: 2_000, longestMs: 15 * MINUTE_MS, attempts: 200 };

/** A mail that has been claimed for this long belongs to a process that died, and is claimed again. */
const leaseMs = ({ timeoutMs }: Config) => timeoutMs.mail + 5 * MINUTE_MS;

/** Sends one mail of the outbox that is due, and returns whether there was one. */
export async function sendDueMail({
  config,
  database,
  records: { reader },
  log,
}: Pick<Services, 'config' | 'database' | 'records' | 'log'>): Promise<boolean> {
  if (!(await findDueMail(database.db, config))) return false;
  const mail = await database.write((db) => claimDueMail(db, config));
  if (!mail) return false;
  const lease = new Deadline(leaseMs(config));
  const setState = (state: MailState, rest: Partial<Mail>) =>
    writeWithin(lease, database, (db) =>
      updateMail(db, mail.id, { state, due_at: inMs(0), error: null, ...rest }),
    );

  const isNotification = mail.baseline !== null;
  const unsubscribe = isNotification ? await unsubscribeUrl(database, reader, mail.address) : undefined;
  const content = isNotification && !unsubscribe ? 'unsubscribed' : await readMailContent(reader, mail);
  if (typeof content === 'string') {
    await setState('dropped', { error: content });
    return true;
  }

  // A notification's body is not stored, because it has the private link.
  const { subject } = content;
  const message = await buildMessage(reader, { id: mail.id, address: mail.address, ...content, unsubscribe });
  await new Deadline(config.timeoutMs.mail)
    .run(() => sendBySmtp(config, message))
    .then(
      () => setState('sent', { subject }),
      (error: SmtpError) => {
        // A server's answer often repeats the customer's address, which does not belong in a log.
        const cause = error.message.replace(/[^\s<@]+@/g, '…@');
        const err = { name: error.name, code: error.responseCode ?? error.code, message: cause };
        log.warn({ err, mail: mail.id }, 'Could not send a mail');
        const wait = Math.min(RETRY.longestMs, RETRY.firstMs * 2 ** mail.attempts);
        const rest = { subject, error: error.message.slice(0, 300) };
        return isRefusedForGood(error) || mail.attempts >= RETRY.attempts
          ? setState('failed', rest)
          : setState('waiting', { ...rest, due_at: inMs(wait) });
      },
    );
  return true;
}

/** Keeps trying, such as through an import, because a mail that is not marked as sent is sent again. */
async function writeWithin(
  lease: Deadline,
  database: Database,
  work: (db: Db) => Promise<unknown>,
): Promise<void> {
  try {
    await database.write(work);
  } catch (error) {
    if (lease.msLeft <= 0) throw error;
    await sleep(RETRY.firstMs);
    await writeWithin(lease, database, work);
  }
}

async function findDueMail(db: Db, config: Config): Promise<Mail | undefined> {
  const first = (comparison: '<=' | '>', instant: string) =>
    mailTables(db)
      .selectFrom('outbox')
      .selectAll()
      .where('state', 'in', ['waiting', 'sending'])
      .where('due_at', comparison, instant)
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();
  // A mail that is due later than any wait can make it was queued while the clock was ahead.
  const longestWaitMs = config.mailDelaySeconds * 1000 + leaseMs(config) + DAY_MS;
  return (await first('<=', inMs(0))) ?? first('>', inMs(longestWaitMs));
}

/** Write transactions run one at a time across all processes, so only one process claims each mail. */
async function claimDueMail(db: Db, config: Config): Promise<Mail | undefined> {
  const mail = await findDueMail(db, config);
  if (mail)
    await updateMail(db, mail.id, {
      state: 'sending',
      due_at: inMs(leaseMs(config)),
      attempts: mail.attempts + 1,
    });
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
