import type { Tracking } from '../../../contract/calls/tracking';
import { formatInstant } from '../../../contract/instant';
import { isLate, summaryWords } from '../../../i18n/shipment-summary';
import { currentStatusOf, summaryOf } from '../../../i18n/tracking-facts';
import type { MailCard } from '../mail/mail-html';

/** Returns what the HTML part of a mail says of a shipment: its status, and its summary beside that. */
export function mailFactsOf(
  shipment: Tracking,
  timeZone: string,
  { withSummary = true } = {},
): MailCard['facts'] {
  const { language } = shipment;
  const current = currentStatusOf(shipment);
  const status = current && {
    label: 'Status',
    value: current.status,
    note: [
      [current.shippment_detail_name, current.port_name].filter(Boolean).join(' · '),
      formatInstant(current.date, current.time_zone ?? timeZone, language),
    ]
      .join('\n')
      .trim(),
  };

  const summary = summaryOf(shipment);
  const { question, answer, note } = summaryWords(summary, language);
  const timing = {
    label: question,
    value: answer,
    note: [note, summary.reason].filter(Boolean).join('\n'),
    isWarning: isLate(summary),
  };
  return [...(status ? [status] : []), ...(withSummary ? [timing] : [])];
}
