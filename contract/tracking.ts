import { isPlaceholder } from './tracking-number';

/** A public field beyond the basic ones, in words. */
export interface PublicDetail {
  name: string;
  label: string;
  text: string;
}

export interface StatusHistoryEntry {
  id: number;
  status: string;
  color: string | null;
  remark: string | null;
  date: string;
  port_name: string | null;
  shippment_detail_name: string | null;
  consignee_address: string | null;
  total_evidence: number;
  /** Its port's zone, in which it is shown. */
  time_zone?: string | null;
  /** It is dated in the future, and does not count yet. */
  is_expected?: 0 | 1;
  details?: PublicDetail[];
  /** The evidence that staff have shared. Only a private link brings it. */
  files?: { file: string; name: string }[];
}

export const SUMMARY_KINDS = ['estimated', 'overdue', 'arrived', 'delivered', 'ended'] as const;

/** Where a shipment stands. The page, the mail, the WhatsApp text and the print show this, and work out nothing. */
export interface Summary {
  kind: (typeof SUMMARY_KINDS)[number];
  /** The ETA, or the day of the arrival or the delivery. Null when it has ended. */
  day: string | null;
  /** The arrival day, or the ETA until there is one, against the plan. Negative when early. */
  days_late: number | null;
  /** Why it is late, if the latest change of the ETA said so. */
  reason: string | null;
  /** How far along its route it is, from 0 to 1. Null when it ended on the way. */
  progress: number | null;
}

/** A shipment as visitors see it. It also has a key for any other field that its schema marks public. */
export interface Tracking {
  invoices: { invoice: string }[];
  bl: string | null;
  shipper_name: string | null;
  consignee_name: string | null;
  consignee_address: string | null;
  shippment_method_name: string | null;
  etd: string | null;
  eta: string | null;
  cargo_type_name: string | null;
  remark: string | null;
  /** Newest first. */
  status_histories: StatusHistoryEntry[];

  /** The rest are this server's additions. */
  summary?: Summary;
  /** Tells it from other shipments with the same number. It never changes. */
  ref?: string;
  time_zone?: string;
  details?: PublicDetail[];
  origin_port_name?: string | null;
  destination_port_name?: string | null;
  /** The changes since it was first published, newest first. */
  eta_history?: { at: string; from: string; to: string; reason?: string | null }[];
  /** The summary's. */
  progress?: number | null;
  /** What this look-up leaves out: names, addresses and remarks; for a container, its numbers too. */
  withheld?: 'names' | 'container';
}

/** The same for staff, published or not. */
export interface ShipmentDetail extends Tracking {
  share_url?: string | null;
  contacts?: { name: string; phone: string }[];
}

export interface TrackingMatch {
  bl: string | null;
  etd: string | null;
  eta: string | null;
  status: string | null;
  ref: string;
  /** The number that was asked for, as this shipment has it. */
  number: string;
}

export interface TrackingResult extends Tracking {
  /** The published shipments with the number that was asked for: exact matches first, and then newest first. */
  matches?: TrackingMatch[];
}

const HOUR_MS = 3_600_000;

/** The latest date that a status can have and count already. The hour allows for a clock or a zone that is a little off. */
export function expectedAfter(now: number): number {
  return now + HOUR_MS;
}

export function currentStatusOf({ status_histories }: Tracking): StatusHistoryEntry | undefined {
  return status_histories.find(({ is_expected }) => !is_expected);
}

/** An API that gives no summary tells no more than the ETA. */
export function summaryOf({ summary, eta }: Tracking): Summary {
  return summary ?? { kind: 'estimated', day: eta, days_late: null, reason: null, progress: null };
}

/** The number by which a customer knows a shipment. */
export function numberOf({ bl, invoices }: Tracking): string | undefined {
  const numbers = [bl ?? '', ...invoices.map(({ invoice }) => invoice)];
  return numbers.find((number) => !isPlaceholder(number));
}
