import type { StatusHistoryEntry, Summary, Tracking } from '../contract/calls/tracking';
import { isPlaceholder } from '../contract/tracking-number';

/** Picks from a tracking answer what the texts about a shipment are made from. */

export function currentStatusOf({ status_histories }: Tracking): StatusHistoryEntry | undefined {
  return status_histories.find(({ is_expected }) => !is_expected);
}

/** An API that gives no summary tells no more than the ETA. */
export function summaryOf({ summary, eta }: Tracking): Summary {
  return summary ?? { kind: 'estimated', day: eta, days_late: null, reason: null, progress: null };
}

/** `Surabaya → Singapore`, or nothing unless both ports are known. */
export function routeOf({ origin_port_name: from, destination_port_name: to }: Tracking): string {
  return from && to ? `${from} → ${to}` : '';
}

/** The number by which a customer knows a shipment. */
export function numberOf({ bl, invoices }: Tracking): string | undefined {
  const numbers = [bl ?? '', ...invoices.map(({ invoice }) => invoice)];
  return numbers.find((number) => !isPlaceholder(number));
}
