import { addDays } from '../../../contract/calendar-day';
import type { DESKS } from './company';
import type { Random } from './random';
import { planStatuses } from './status-plan';
import { planRoute, planVoyage, type Voyage } from './voyage-plan';

const ROMAN_MONTHS = ['I', 'II', 'III', 'IV', 'V', 'VI', 'VII', 'VIII', 'IX', 'X', 'XI', 'XII'];

/** However large the company, only this many of its newest shipments have documents and notes. */
const WITH_PAPERS = 40;

export type PlannedShipment = ReturnType<typeof planShipment>;

/** Plans the company's shipments, oldest first. An LCL shipment is often followed by another house of its master. */
export function* planShipments(random: Random, total: number, today: string): Generator<PlannedShipment> {
  let voyage: Voyage | undefined;
  for (let index = 0; index < total; index++) {
    const isHouse = voyage?.method === 'Sea LCL' && index - voyage.index < 3 && random.chance(0.7);
    if (!voyage || !isHouse) voyage = planVoyage(random, index, total, today);
    yield planShipment(random, voyage, index, index >= total - WITH_PAPERS);
  }
}

function planShipment(random: Random, voyage: Voyage, index: number, hasPapers: boolean) {
  const { lane, method, etd, eta, knownUntil } = voyage;
  const shipper = random.pick(lane.shippers);
  const consignee = random.pick(lane.consignees);
  const serial = String(index + 1).padStart(4, '0');
  const month = `${ROMAN_MONTHS[Number(etd.slice(5, 7)) - 1]}/${etd.slice(0, 4)}`;
  const direction: keyof typeof DESKS = !lane.from.startsWith('ID')
    ? 'import'
    : lane.to.startsWith('ID')
      ? 'domestic'
      : 'export';
  const statuses = planStatuses(random, voyage).filter(({ date }) => date < knownUntil);
  const isCancelled = statuses.some(({ status }) => status === 'cancelled');
  const awaitsOrigin = hasPapers && direction !== 'domestic' && index % 3 === 0;

  return {
    fields: {
      ...planRoute(voyage),
      ...(isCancelled && { containers: [] }),
      ...planQuantities(random, method),
      bl: `HLN${lane.from.slice(2)}${etd.slice(2, 4)}${serial}`,
      invoices: Array.from({ length: random.between(1, 3) }, (_, n) => ({
        invoice: `INV/${serial}${'ABC'[n]}/${month}`,
      })),
      references: [
        { kind: 'job', number: `JOB/${etd.slice(0, 4)}/${serial}` },
        ...(direction === 'import' ? [{ kind: 'po', number: `PO-45${serial}` }] : []),
      ],
      direction,
      customer_role: direction === 'import' ? 'consignee' : 'shipper',
      goods: shipper.goods,
      remark: random.chance(0.6) ? shipper.goods : null,
      etd,
      eta,
      is_publish: random.chance(etd > knownUntil ? 0.5 : 0.97),
      documents: awaitsOrigin
        ? [
            {
              kind: 'Certificate of Origin',
              needed_by: index % 2 ? addDays(eta, -3) : addDays(knownUntil, -1),
            },
          ]
        : [],
    },
    lane,
    method,
    shipper: shipper.name,
    cargo: shipper.cargo,
    consignee: consignee.name,
    address: random.pick(consignee.addresses),
    /** Null stands for the first user, who has some shipments of every direction. */
    desk: index % 5 === 0 ? null : direction,
    hasPapers,
    notes: awaitsOrigin
      ? ['Asked the shipper for the certificate of origin. They expect it from the chamber this week.']
      : [],
    statuses,
  };
}

function planQuantities(random: Random, method: string) {
  const pallets = method === 'Sea FCL' ? random.between(10, 20) : random.between(1, method === 'Air' ? 2 : 6);
  return {
    packages: pallets,
    package_unit: 'Pallets',
    weight_kg: (pallets * random.between(700, 1_800)) / 2,
    volume_cbm: (pallets * random.between(1_100, 1_600)) / 1_000,
  };
}
