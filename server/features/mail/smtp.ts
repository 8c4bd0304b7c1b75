import ipaddr from 'ipaddr.js';
import type { Config } from '../../config';
import { Deadline, waitFor } from '../../deadline';
import type { buildMessage } from './message';

/** Talks to the mail server. */

const SUBMISSION_PORT = '587';
const CONNECT_MS = 10_000;
const ANSWER = { name: 'the mail server', message: 'tookTooLong' } as const;

/** Enhanced status codes (RFC 3463) about our account, sender address or limits, or about the server itself. */
const SENDERS_CODE = /^5\.(7\.\d+|4\.5|1\.[78]|2\.(0|252)|3\.[0-35]|5\.[1-9])$/;
const SENDERS_WORDS = /relay|authenticat|not verified|sender|(daily|sending|rate) (limit|quota)/i;

export type SmtpError = Error & { code?: string; response?: string; responseCode?: number; command?: string };

/** Returns whether the server refused this recipient or this text for good. Anything else is ours to mend, or passes. */
export function isRefusedForGood({ responseCode = 0, response = '', command = '' }: SmtpError): boolean {
  if (responseCode < 500 || !/^(RCPT|DATA)/.test(command)) return false;
  if (responseCode >= 530 && responseCode < 540) return false;
  const [, enhanced] = /^\d{3}[ -](\d\.\d+\.\d+)/.exec(response) ?? [];
  return !(enhanced ? SENDERS_CODE.test(enhanced) : SENDERS_WORDS.test(response));
}

function requiresTls({ protocol, port, searchParams }: URL): boolean {
  const isSubmission = (port || SUBMISSION_PORT) === SUBMISSION_PORT;
  return protocol === 'smtps:' || isSubmission || searchParams.get('requireTLS') === 'true';
}

/** Returns a warning if the password and the mail may cross a network unencrypted. */
export function tlsWarning({ smtpUrl }: Config): string | undefined {
  const url = smtpUrl ? new URL(smtpUrl) : undefined;
  if (!url || requiresTls(url)) return undefined;
  const host = url.hostname.replace(/^\[|\]$/g, '');
  const isLoopback =
    host === 'localhost' || (ipaddr.isValid(host) && ipaddr.process(host).range() === 'loopback');
  return isLoopback
    ? undefined
    : 'SMTP_URL does not require TLS, so its password and the mail may be sent unencrypted. Use port 587 or smtps://, or add ?requireTLS=true.';
}

async function transportFor({ smtpUrl = '' }: Config) {
  const { createTransport } = await import('nodemailer');
  const url = new URL(smtpUrl);
  if (url.protocol === 'smtp:') url.port ||= SUBMISSION_PORT;
  const { msLeft } = Deadline.current();
  return createTransport({
    url: url.href,
    requireTLS: requiresTls(url),
    connectionTimeout: Math.min(CONNECT_MS, msLeft),
    greetingTimeout: Math.min(3 * CONNECT_MS, msLeft),
    dnsTimeout: Math.min(CONNECT_MS, msLeft),
    socketTimeout: msLeft,
  });
}

/** Connects and signs in, and sends nothing. */
export async function checkMailServer(config: Config): Promise<void> {
  const transport = await transportFor(config);
  await waitFor(ANSWER, () => transport.verify());
}

/** Sends a message within the current deadline. */
export async function sendBySmtp(
  config: Config,
  message: Awaited<ReturnType<typeof buildMessage>>,
): Promise<void> {
  const transport = await transportFor(config);
  await waitFor(ANSWER, () => transport.sendMail(message));
}
