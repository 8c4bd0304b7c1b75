import { BRAND } from '../../../contract/brand';
import { chipColors, readableOn } from '../../../contract/color';
import type { Company } from '../../../contract/company';
import { escapeMarkup } from '../../../contract/markup';
import { mailTexts } from '../../../i18n/mail';
import type { MailContent } from './outbox';

/** Writes a mail's HTML part. It has tables and inline styles, since mail programs support little else. */

export interface MailLayout {
  heading: string;
  intro?: string;
  cards: readonly MailCard[];
  closing?: string;
  button: { label: string; url: string };
}

export interface MailCard {
  title?: { text: string; url: string };
  caption?: string;
  /** They stand side by side in a list of cards, and else one under the other. */
  facts: readonly { label: string; value: string; note?: string; isWarning?: boolean }[];
}

interface Letterhead {
  company: Company;
  logo?: { cid: string; width: number; height: number };
  unsubscribe?: string;
}

const FONT = `font-family:-apple-system,'Segoe UI',Roboto,Helvetica,Arial,sans-serif;line-height:1.45;color:#14213a`;
const MUTED = 'color:#525f76;font-size:14px';
const LINE = '1px solid #e2e7ef';

/** Every text goes through here, so that it stays text. */
const text = (value: string) => escapeMarkup(value).replace(/\r?\n/g, '<br>');
const block = (style: string, value?: string) => (value ? `<div style="${style}">${text(value)}</div>` : '');
const link = (style: string, url: string, label: string) =>
  `<a href="${escapeMarkup(url)}" style="${style}">${text(label)}</a>`;
const table = (style: string, rows: string, width = 'width="100%"') =>
  `<table role="presentation" ${width} cellpadding="0" cellspacing="0" style="${style}">${rows}</table>`;

export function mailHtml(
  { subject, body, layout, language = 'en' }: MailContent,
  { company, logo, unsubscribe }: Letterhead,
): string {
  const image = logo
    ? `<img src="cid:${logo.cid}" width="${logo.width}" height="${logo.height}" alt="" style="vertical-align:middle;margin:4px 12px 4px 0">`
    : '';
  const contacts = ['email', 'whatsapp'].map(company.setting).filter(Boolean).join(' · ');
  const footer = [company.name, company.setting('company_address'), contacts].filter(Boolean).join('\n');
  const letter = table(
    `max-width:600px;table-layout:fixed;background:#fff;border-top:6px solid ${company.color};overflow-wrap:anywhere;${FONT}`,
    `<tr><td style="padding:16px 24px;border-bottom:${LINE}">${image}<b style="display:inline-block;font-size:18px;vertical-align:middle;color:${BRAND.navy}">${text(company.name)}</b></td></tr>
<tr><td style="padding:24px;font-size:16px">${layout ? contentOf(layout, company) : block('', body)}</td></tr>
<tr><td style="padding:16px 24px;border-top:${LINE}">${block(MUTED, footer)}${unsubscribe ? link(MUTED, unsubscribe, mailTexts(language).unsubscribe) : ''}</td></tr>`,
  );
  return `<!doctype html><html lang="${language}"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>${escapeMarkup(subject)}</title></head>
<body style="margin:0">${table('background:#f4f6fa', `<tr><td align="center" style="padding:16px 8px">${letter}</td></tr>`)}</body></html>`;
}

function contentOf({ heading, intro, cards, closing, button }: MailLayout, { color }: Company): string {
  const linkStyle = `color:${readableOn('#ffffff', color, 4.5)};font-weight:700`;
  const isList = cards.length > 1;
  const drawn = cards.map(({ title, caption, facts }) => {
    const cells = facts.map(
      ({ label, value, note, isWarning }) =>
        `<td valign="top" style="padding:8px 12px 0 0">${block(MUTED, label)}${block(`font-size:${isList ? 16 : 22}px;font-weight:700`, value)}${block(isWarning ? 'color:#9a4a00;font-size:14px' : MUTED, note)}</td>`,
    );
    const head = (title ? link(linkStyle, title.url, title.text) : '') + block(MUTED, caption);
    return `<div style="margin-top:16px;${title ? `padding-top:16px;border-top:${LINE}` : ''}">${head}${table(`table-layout:fixed;${FONT}`, `<tr>${cells.join(isList ? '' : '</tr><tr>')}</tr>`)}</div>`;
  });
  const label = link(
    `color:${chipColors(color).color};font-weight:700;text-decoration:none;display:block`,
    button.url,
    button.label,
  );
  return [
    `<h1 style="margin:0;font-size:22px;line-height:1.25">${text(heading)}</h1>`,
    block(`margin-top:4px;${MUTED}`, intro),
    ...drawn,
    block(`margin-top:16px;${MUTED}`, closing),
    table(
      `margin-top:24px;${FONT}`,
      `<tr><td bgcolor="${color}" style="padding:12px 20px;border-radius:8px">${label}</td></tr>`,
      '',
    ),
  ].join('\n');
}
