import type { Tracking } from '../contract/calls/tracking';
import { formatInstant } from '../contract/instant';
import type { Language } from '../contract/label';
import { summaryLines, summaryWords } from './shipment-summary';
import { currentStatusOf, numberOf, summaryOf } from './tracking-facts';

/** Where a shipment stands, in the words of a mail, a chat message or a link's preview, and in the shipment's `language`. */

const shipmentWord = (language?: Language) => (language === 'id' ? 'Kiriman' : 'Shipment');

export function titleOf(shipment: Tracking): string {
  return `${shipmentWord(shipment.language)} ${numberOf(shipment) ?? ''}`.trim();
}

/** "Departed, ETA 22 Jan 2026". */
export function headlineOf(shipment: Tracking, { withSummary = true } = {}): string {
  const status = currentStatusOf(shipment)?.status ?? '';
  if (!withSummary) return status;
  const { question, short } = summaryWords(summaryOf(shipment), shipment.language);
  return status.toLowerCase() === question.toLowerCase() ? short : [status, short].filter(Boolean).join(', ');
}

export function statusUpdateLines(
  shipment: Tracking,
  timeZone: string,
  { withSummary = true } = {},
): string[] {
  const { language } = shipment;
  const current = currentStatusOf(shipment);
  const what =
    current && [current.status, current.shippment_detail_name, current.port_name].filter(Boolean).join(', ');
  return [
    titleOf(shipment),
    ...(current
      ? [`Status: ${what} (${formatInstant(current.date, current.time_zone ?? timeZone, language)})`]
      : []),
    ...(withSummary ? summaryLines(summaryOf(shipment), language) : []),
  ];
}
