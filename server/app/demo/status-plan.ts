import { addDays } from '../../../contract/calendar-day';
import type { Random } from './random';
import type { Voyage } from './voyage-plan';

/** Statuses, details and ports are named by their starter keys. */
interface PlannedStatus {
  status: string;
  detail?: string;
  port?: string;
  date: string;
  remark?: string;
}

export function planStatuses(
  random: Random,
  { lane, method, etd, arrival, isHeld }: Voyage,
): PlannedStatus[] {
  const on = (day: string, offset: number) =>
    `${addDays(day, offset)}T${String(random.between(7, 19)).padStart(2, '0')}:${random.between(0, 5)}${random.pick([0, 5])}`;
  const sometimes = (probability: number, status: PlannedStatus) =>
    random.chance(probability) ? [status] : [];
  const booked = {
    status: 'booked',
    detail: 'Shipping instruction received',
    date: on(etd, -random.between(5, 9)),
  };
  if (random.chance(0.015))
    return [booked, { status: 'cancelled', date: on(etd, -2), remark: 'Withdrawn by the shipper' }];

  const isImport = !lane.from.startsWith('ID');
  const isSea = method.startsWith('Sea');
  const departure = isSea ? 'Sailed' : method === 'Air' ? 'Flown' : 'Loaded';
  return [
    booked,
    ...sometimes(0.3, { status: 'received', detail: 'Picked up', port: lane.from, date: on(etd, -2) }),
    { status: 'departed', detail: departure, port: lane.from, date: on(etd, 0) },
    ...sometimes(lane.hub ? 1 : 0, {
      status: 'transshipment',
      detail: 'Left hub',
      port: lane.hub,
      date: on(etd, 4),
    }),
    { status: 'arrived', detail: isSea ? 'Discharged' : undefined, port: lane.to, date: on(arrival, 0) },
    ...sometimes(isHeld ? 1 : isImport ? 0.12 : 0, {
      status: 'on_hold',
      detail: 'Jalur Merah (customs inspection)',
      port: lane.to,
      date: on(arrival, 1),
      remark: 'Selected for physical inspection',
    }),
    ...sometimes(isHeld ? 1 : isImport ? 0.5 : 0, {
      status: 'import_customs',
      detail: 'Duties paid',
      port: lane.to,
      date: on(arrival, 2),
    }),
    ...sometimes(isImport && !isHeld ? 1 : 0, {
      status: 'released',
      detail: 'SPPB issued',
      port: lane.to,
      date: on(arrival, 3),
    }),
    ...sometimes(isHeld ? 0 : 1, {
      status: 'delivered',
      detail: 'Proof of delivery signed',
      date: on(arrival, isImport ? 5 : 2),
    }),
  ];
}
