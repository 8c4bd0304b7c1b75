import { setTimeout as sleep } from 'node:timers/promises';
import type { Selectable } from 'kysely';
import type { MailState } from '../../../contract/calls/mail';
import { LIMITS } from '../../../contract/limits';
import { DAY_MS, inMs, MINUTE_MS } from '../../clock';
import type { Config } from '../../config';
import type { Database, Db } from '../../db/database';
import type { TableTypes } from '../../db/define-table';
import { Deadline } from '../../deadline';
import type { Reader } from '../../records/core/reader';
import type { Services } from '../feature';
import { buildMessage } from './message';
import type { ComposedMail, PendingNotification } from './outbox';
import { isRefusedForGood, sendBySmtp, type SmtpError } from './smtp';
import { unsubscribeUrl } from './subscriptions';
import { mailTables, type MAIL_TABLES } from './tables';

type Mail = Selectable<TableTypes<typeof MAIL_TABLES>['outbox']>;

/** These tries last two days, which outlasts a provider's daily limit. */
export const RETRY = { firstMs: 2_000, longestMs: 15 * MINUTE_MS, attempts: 200 };

/** A mail that has been claimed for this long belongs to a process that died, and is claimed again. */
const leaseMs = ({ timeoutMs }: Config) => timeoutMs.mail + 5 * MINUTE_MS;

/** Sends one mail that is due, which may stand for several entries of the outbox, and returns whether there was one. */
export async function sendDueMail(services: Services): Promise<boolean> {
  const { config, database, log } = services;
  const { reader } = services.records;
  if (!(await findDueMail(database.db, config))) return false;
  const claimed = await database.write((db) => claimDueMail(db, reader));
  const [mail] = claimed;
  if (!mail) return false;

  const lease = new Deadline(leaseMs(config));
  const update = (mails: readonly Mail[], state: MailState, rest: Partial<Mail>) =>
    writeWithin(lease, database, (db) =>
      updateMails(db, mails, { state, due_at: inMs(0), error: null, ...rest }),
    );

  const isNotification = mail.baseline !== null;
  const link = isNotification ? await unsubscribeUrl(database, reader, mail.address) : undefined;
  const composed =
    isNotification && !link
      ? claimed.map(() => 'unsubscribed' as const)
      : await compose(reader, mail, claimed);
  for (const error of new Set(composed.filter((each) => typeof each === 'string'))) {
    await update(
      claimed.filter((_mail, index) => composed[index] === error),
      'dropped',
      { error },
    );
  }
  const content = composed.find((each) => typeof each !== 'string');
  if (!content) return true;
  const told = claimed.filter((_mail, index) => composed[index] === content);
  const setState = (state: MailState, rest: Partial<Mail>) => update(told, state, rest);

  // A notification's body is not stored, because it has the private link.
  const { subject } = content;
  const unsubscribe = link && content.language === 'id' ? `${link}&lang=id` : link;
  const id = Math.min(...told.map((each) => each.id));
  const message = await buildMessage(services, { id, address: mail.address, ...content, unsubscribe });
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

/** The last rules that write notifications count, so a rule file can replace a feature's mail. */
const composerOf = (reader: Reader, { resource }: Mail) =>
  reader.rulesFor(resource).findLast(({ composeMail, composeJointMail }) => composeMail ?? composeJointMail);

/**
 * Claims the first mail that is due, and those that can go in one with it. Write transactions run one at a time across
 * all processes, so only one process claims each.
 */
async function claimDueMail(db: Db, reader: Reader): Promise<Mail[]> {
  const first = await findDueMail(db, reader.config);
  if (!first) return [];
  const others =
    first.baseline !== null && composerOf(reader, first)?.composeJointMail
      ? await mailTables(db)
          .selectFrom('outbox')
          .selectAll()
          .where('state', 'in', ['waiting', 'sending'])
          .where('due_at', '<=', inMs(0))
          .where((eb) => eb.and({ address: first.address, resource: first.resource }))
          .where('baseline', 'is not', null)
          .where('id', '<>', first.id)
          .orderBy('due_at')
          .orderBy('id')
          .limit(LIMITS.pageSize - 1)
          .execute()
      : [];
  const claimed = [first, ...others];
  await updateMails(db, claimed, {
    state: 'sending',
    due_at: inMs(leaseMs(reader.config)),
    attempts: first.attempts + 1,
  });
  return claimed;
}

function updateMails(db: Db, mails: readonly Mail[], values: Partial<Mail>) {
  return mailTables(db)
    .updateTable('outbox')
    .set(values)
    .where(
      'id',
      'in',
      mails.map(({ id }) => id),
    )
    .execute();
}

/** Returns, for each claimed entry, the mail that it goes in or the reason why it is dropped. */
async function compose(reader: Reader, first: Mail, claimed: readonly Mail[]): Promise<ComposedMail[]> {
  if (first.baseline === null) return [{ subject: first.subject ?? '', body: first.body ?? '' }];
  const pending = ({ record_id, address, baseline, changes }: Mail): PendingNotification => ({
    recordId: record_id,
    address,
    baseline: baseline ?? '',
    changes: JSON.parse(changes ?? '{}'),
  });
  const rules = composerOf(reader, first);
  if (rules?.composeJointMail) return rules.composeJointMail(reader, claimed.map(pending));
  return [(await rules?.composeMail?.(reader, pending(first))) ?? 'withdrawn'];
}
