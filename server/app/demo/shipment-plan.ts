import { addDays } from '../../../contract/calendar-day';
import { isContainerNumber } from '../../../contract/container';
import { LANES, type Lane } from './company';
import type { Random } from './random';

const VESSELS = ['Samudra', 'Bahari', 'Nusantara', 'Cakrawala', 'Khatulistiwa'];
const YEARS = 5;
const DAYS_BOOKED_AHEAD = 12;
const ROMAN_MONTHS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

/** Statuses, details and ports are named by their starter keys. */
export interface PlannedStatus {
  status: string;
  detail?: string;
  port?: string;
  date: string;
  remark?: string;
}

export type PlannedShipment = ReturnType<typeof planShipment>;

/** Plans shipment `index` of `total`. ETDs run from five years ago to the coming weeks, with more in each year. */
export function planShipment(random: Random, index: number, total: number, today: string) {
  const age = 1 - ((index + random.next()) / total) ** 0.55;
  const days = age * YEARS * 365;
  // The sine makes some months busier than others, like the seasons of real trade.
  const etd = addDays(today, DAYS_BOOKED_AHEAD - Math.floor(days - 10 * Math.sin(days / 29)));
  const lane = random.pick(LANES);
  const shipper = random.pick(lane.shippers);
  const consignee = random.pick(lane.consignees);
  const method = random.pick(lane.methods);
  const eta = addDays(etd, lane.days + random.between(0, Math.floor(lane.days / 6)));
  const serial = String(index + 1).padStart(4, '0');
  const month = `${ROMAN_MONTHS[Number(etd.slice(5, 7)) - 1]}/${etd.slice(0, 4)}`;
  // Some recent shipments get no status after their departure, so that the dashboard has some that need attention.
  const statusesBefore = days < 70 && index % 4 === 0 && etd < today ? addDays(etd, 1) : today;

  return {
    bl: `HLN${lane.from.slice(2)}${etd.slice(2, 4)}${serial}`,
    invoices: Array.from({ length: random.between(1, 3) }, (_, n) => ({
      invoice: `INV/${serial}${'ABC'[n]}/${month}`,
    })),
    shipper: shipper.name,
    consignee: consignee.name,
    address: random.pick(consignee.addresses),
    cargo: shipper.cargo,
    remark: random.chance(0.6) ? shipper.goods : null,
    method,
    etd,
    eta,
    route: {
      ...planRoute(lane, method, etd, index),
      last_free_day: method === 'Sea FCL' ? addDays(eta, 5) : null,
    },
    isPublished: random.chance(etd > today ? 0.5 : 0.97),
    statuses: planStatuses(random, lane, { method, etd, eta }).filter(({ date }) => date < statusesBefore),
  };
}

/** The carriers are made up. Shipments of one lane and week share a vessel. */
function planRoute({ from, to }: Lane, method: string, etd: string, index: number) {
  const week = Math.floor(Date.parse(etd) / (7 * 86_400_000));
  const ports = { from, to, containers: new Array<object>() };
  if (!method.startsWith('Sea'))
    return { ...ports, carrier: method === 'Air' ? 'Demo Airways' : 'Misal Trucking' };

  const serial = `HLNU${String((index * 7919) % 1_000_000).padStart(6, '0')}`;
  const number = [...'0123456789'].map((digit) => serial + digit).find(isContainerNumber);
  return {
    ...ports,
    carrier: 'Contoh Lines',
    vessel: `Contoh ${VESSELS[(week + from.charCodeAt(2)) % VESSELS.length]}`,
    voyage: `${String(week % 1000).padStart(3, '0')}S`,
    containers: [{ number, size_type: index % 3 ? '40HC' : '20GP' }],
  };
}

function planStatuses(
  random: Random,
  lane: Lane,
  { method, etd, eta }: Record<'method' | 'etd' | 'eta', string>,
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
    { status: 'arrived', detail: isSea ? 'Discharged' : undefined, port: lane.to, date: on(eta, 0) },
    ...sometimes(isImport ? 0.12 : 0, {
      status: 'on_hold',
      detail: 'Jalur Merah (customs inspection)',
      port: lane.to,
      date: on(eta, 1),
      remark: 'Selected for physical inspection',
    }),
    ...sometimes(isImport ? 1 : 0, {
      status: 'released',
      detail: 'SPPB issued',
      port: lane.to,
      date: on(eta, 3),
    }),
    { status: 'delivered', detail: 'Proof of delivery signed', date: on(eta, isImport ? 5 : 2) },
  ];
}
