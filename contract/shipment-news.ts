import { daysBetween, formatDay } from './calendar-day';
import { formatInstant } from './instant';
import type { Language } from './label';
import type { Tracking } from './tracking';

/** "3 days later than planned". Empty while the ETA is the first one. */
export function delayText(
  { first_eta, eta }: Pick<Tracking, 'first_eta' | 'eta'>,
  language: Language = 'en',
): string {
  const days = first_eta ? daysBetween(first_eta, eta) : 0;
  const count = Math.abs(days);
  if (days === 0) return '';
  if (language === 'id') return `${count} hari lebih ${days > 0 ? 'lambat' : 'cepat'} dari rencana`;
  return `${count} ${count === 1 ? 'day' : 'days'} ${days > 0 ? 'later' : 'earlier'} than planned`;
}

/** The last reason that was given. */
export function delayReason({ eta_history }: Tracking): string | undefined {
  return eta_history?.find(({ reason }) => reason)?.reason ?? undefined;
}

/** The number by which a customer knows a shipment. */
export function numberOf({ bl, invoices }: Tracking): string | undefined {
  return bl ?? invoices[0]?.invoice;
}

/** Where a shipment stands, as the lines of a mail or a chat message. */
export function newsLines(shipment: Tracking, timeZone: string): string[] {
  const [current] = shipment.status_histories;
  const delay = delayText(shipment);
  const reason = delay && delayReason(shipment);
  const when = current && formatInstant(current.date, current.time_zone ?? timeZone);

  return [
    `Shipment ${numberOf(shipment) ?? ''}`.trim(),
    current &&
      `Status: ${[current.status, current.shippment_detail_name, current.port_name].filter(Boolean).join(', ')} (${when})`,
    `ETA: ${formatDay(shipment.eta)}${delay && `, ${delay}`}`,
    reason && `Reason: ${reason}`,
  ].flatMap((line) => line || []);
}
