import type { Selectable } from 'kysely';
import { BRAND } from '../../../contract/brand';
import type { MailState } from '../../../contract/calls/mail';
import { inMs } from '../../clock';
import type { SystemTables } from '../../db/system-tables';
import { readSetting } from '../site/settings';
import type { Storage } from '../../app/storage';
import type { ComposedMail, MailContent } from './outbox';
import { unsubscribeUrl } from './subscriptions';

type Mail = Selectable<SystemTables['outbox']>;

const SECOND_MS = 1_000;
/** A mail that has been taken for this long belongs to a process that died, and is taken again. */
const LEASE_MS = 300 * SECOND_MS;
const RETRY = { firstMs: 2 * SECOND_MS, longestMs: 900 * SECOND_MS, attempts: 200 };
const TIMEOUTS = {
  connectionTimeout: 10 * SECOND_MS,
  greetingTimeout: 10 * SECOND_MS,
  socketTimeout: 30 * SECOND_MS,
};

/** Gives the function that sends one mail that is due, and says whether there was one. */
export function mailSender({ config, database, records: { reader }, log }: Storage) {
  const due = (db = database.db) =>
    db
      .selectFrom('outbox')
      .selectAll()
      .where('state', 'in', ['waiting', 'sending'])
      .where('due_at', '<=', inMs(0))
      .orderBy('due_at')
      .limit(1)
      .executeTakeFirst();

  /** Writers take turns across all processes, so only one of them gets it. */
  const claim = () =>
    database.write(async (db) => {
      const mail = await due(db);
      if (mail)
        await db
          .updateTable('outbox')
          .set({ state: 'sending', due_at: inMs(LEASE_MS), attempts: mail.attempts + 1 })
          .where('id', '=', mail.id)
          .execute();
      return mail;
    });

  const settle = ({ id }: Mail, state: MailState, rest: Partial<Mail>) =>
    database.write((db) =>
      db
        .updateTable('outbox')
        .set({ state, due_at: inMs(0), error: null, ...rest })
        .where('id', '=', id)
        .execute(),
    );

  async function compose({
    resource,
    record_id,
    address,
    baseline,
    subject,
    body,
  }: Mail): Promise<ComposedMail> {
    if (baseline === null) return { subject: subject ?? '', body: body ?? '' };
    return (
      (await reader.rules.get(resource)?.composeMail?.(reader, { recordId: record_id, address, baseline })) ??
      'withdrawn'
    );
  }

  async function send(mail: Mail, { subject, body }: MailContent, unsubscribe?: string) {
    const { createTransport } = await import('nodemailer');
    const [company, office] = [
      (await readSetting(reader, 'company_name')) ?? BRAND.name,
      await readSetting(reader, 'email'),
    ];
    const from = config.mailFrom ?? office ?? `noreply@${new URL(reader.site.origin).hostname}`;
    // Given as objects, names and addresses are encoded and never parsed, so none can add a header or a recipient.
    await createTransport({ url: config.smtpUrl, ...TIMEOUTS }).sendMail({
      from: from.includes('<') ? from : { name: company, address: from },
      to: { name: '', address: mail.address },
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

  return async (): Promise<boolean> => {
    const mail = config.smtpUrl && (await due()) && (await claim());
    if (!mail) return false;

    const isNotification = mail.baseline !== null;
    const unsubscribe = isNotification ? await unsubscribeUrl(database, reader, mail.address) : undefined;
    const content = isNotification && !unsubscribe ? 'unsubscribed' : await compose(mail);
    if (typeof content === 'string') {
      await settle(mail, 'dropped', { error: content });
      return true;
    }

    // The body of news is not kept: it has the private link.
    const { subject } = content;
    await send(mail, content, unsubscribe).then(
      () => settle(mail, 'sent', { subject }),
      (error: Error & { responseCode?: number; command?: string }) => {
        log.warn(
          { err: { name: error.name, code: error.responseCode }, mail: mail.id },
          'Could not send a mail',
        );
        // Only a refusal of this recipient or letter is final. A wrong password is mended, and the mail then goes.
        const isRefused = (error.responseCode ?? 0) >= 500 && /^(RCPT|DATA)/.test(error.command ?? '');
        const wait = Math.min(RETRY.longestMs, RETRY.firstMs * 2 ** mail.attempts);
        const rest = { subject, error: error.message.slice(0, 300) };
        return isRefused || mail.attempts >= RETRY.attempts
          ? settle(mail, 'failed', rest)
          : settle(mail, 'waiting', { ...rest, due_at: inMs(wait) });
      },
    );
    return true;
  };
}
