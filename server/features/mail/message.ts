import { createHash } from 'node:crypto';
import { buffer } from 'node:stream/consumers';
import { domainToASCII } from 'node:url';
import { mailTexts } from '../../../i18n/mail';
import { imageName, loadSharp } from '../../files/images';
import type { Services } from '../feature';
import { readCompany } from '../site/settings';
import { mailHtml } from './mail-html';
import type { MailContent } from './outbox';

/** Puts a mail together: its headers, its two parts and the logo. */

/** The logo's largest size on the screen. It has twice as many pixels each way. */
const LOGO = { width: 200, height: 40 };

interface OutgoingMail extends MailContent {
  /** Tells this mail from others with the same text. */
  id: number;
  address: string;
  unsubscribe?: string;
}

/** Returns the message as nodemailer takes it. */
export async function buildMessage(
  services: Pick<Services, 'records' | 'files' | 'log'>,
  { id, address, unsubscribe, ...content }: OutgoingMail,
) {
  const { reader } = services.records;
  const { subject, body, language } = content;
  const company = await readCompany(reader);
  const office = company.setting('email');
  const logo = await readLogo(services, company.logo).catch(
    (error: unknown) => void services.log.warn({ err: error }, 'A mail goes without the logo'),
  );
  const from = reader.config.mailFrom ?? office ?? `noreply@${new URL(reader.site.origin).hostname}`;
  // A second try has the same Message-ID, so that mail programs show it once. A text that has changed gets another.
  const digest = createHash('sha256')
    .update(JSON.stringify([id, address, subject, body]))
    .digest('hex');
  const domain = domainToASCII(from.replace(/^.*@|>$/g, '')) || 'localhost';

  // Names and addresses given as objects are encoded, never parsed, so none can add a header or a recipient.
  return {
    messageId: `<${digest.slice(0, 32)}@${domain}>`,
    from: from.includes('<') ? from : { name: company.name, address: from },
    to: { name: '', address },
    replyTo: office ? { name: company.name, address: office } : undefined,
    subject,
    text: unsubscribe ? `${body}\n\n${mailTexts(language).toUnsubscribe}\n${unsubscribe}\n` : body,
    html: mailHtml(content, { company, logo, unsubscribe }),
    attachments: logo ? [{ cid: logo.cid, content: logo.content, filename: 'logo.png' }] : [],
    headers: unsubscribe
      ? {
          'List-Unsubscribe': { prepared: true, value: `<${unsubscribe}>` },
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
          'Auto-Submitted': 'auto-generated',
        }
      : {},
  };
}

/** The logo travels in the mail as a PNG, since mail programs block pictures from other hosts, and some cannot read WebP. */
async function readLogo({ files }: Pick<Services, 'files'>, address?: string) {
  const name = imageName(address);
  const stored = name && (await files.read(name));
  if (!stored) return undefined;
  const sharp = await loadSharp();
  const { data, info } = await sharp(await buffer(stored))
    .resize(LOGO.width * 2, LOGO.height * 2, { fit: 'inside' })
    .png()
    .toBuffer({ resolveWithObject: true });
  return { cid: 'logo', content: data, width: Math.ceil(info.width / 2), height: Math.ceil(info.height / 2) };
}
