import { z } from 'zod';
import { displayId } from '../../contract/display-id';
import { labelText } from '../../contract/label';
import { adminPath } from '../../contract/paths';
import { QUOTE_FIELDS } from '../../contract/site-content';
import { internationalNumber } from '../records/fields/phone-numbers';
import { phrase } from '../../i18n/server/phrase';
import type { RowOf } from '../../resources/define/row';
import message from '../../resources/website/message';
import { queueMail } from '../features/mail/outbox';
import { readCompanyName, readSetting } from '../features/site/settings';
import type { Rules } from './rules';

/** Mails a new contact message to the office, and a reply from staff to the visitor. */
export default {
  resource: message,

  addedKeys: z.object({ phone_international: z.string().nullable() }),

  async present(_reader, rows) {
    for (const row of rows)
      Object.assign(row, { phone_international: row.phone && internationalNumber(row.phone) });
  },

  async checkSave({ config }, edits) {
    for (const { before, values, changed, problems, instructions } of edits) {
      if (!before || !instructions?.reply) continue;
      if (!config.smtpUrl) problems.reply = phrase('mailIsOff');
      else if (values.response === 'New') {
        values.response = 'On Progress';
        changed.add('response');
      }
    }
  },

  async afterSave(writer, edits) {
    if (!writer.config.smtpUrl || writer.source) return;
    const company = await readCompanyName(writer);
    const office = await readSetting(writer, 'email');

    for (const { before, values, instructions } of edits) {
      const about = { resource: message, recordId: values.id };
      if (before && instructions?.reply) {
        const body = `${String(instructions.reply)}\n\n${writer.actor.name ?? ''}\n${company}\n\n${values.message.replace(/^/gm, '> ')}`;
        const subject = `Your message to ${company}`;
        await queueMail(writer, { ...about, address: values.email, subject, body });
      } else if (!before && office) {
        const link = writer.site.origin + adminPath(message.route);
        const details = QUOTE_FIELDS.flatMap((name) =>
          values[name] ? `${labelText(message.fields[name].label, 'en')}: ${values[name]}` : [],
        );
        const text = [values.message, details.join('\n')].filter(Boolean).join('\n\n');
        const body = `${values.name} <${values.email}> wrote:\n\n${text}\n\nAnswer ${displayId(message.idPrefix, values.id)} at ${link}`;
        const subject = `New message from ${values.name}`;
        await queueMail(writer, { ...about, address: office, subject, body });
      }
    }
  },
} satisfies Rules<RowOf<typeof message>>;
