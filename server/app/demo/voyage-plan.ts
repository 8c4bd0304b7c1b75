import { addDays } from '../../../contract/calendar-day';
import { isContainerNumber } from '../../../contract/container';
import { LANES } from './company';
import type { Random } from './random';

const VESSELS = ['Samudra', 'Bahari', 'Nusantara', 'Cakrawala', 'Khatulistiwa'];
const YEARS = 5;
const DAYS_BOOKED_AHEAD = 12;

/** What the houses of one master have in common. */
export type Voyage = ReturnType<typeof planVoyage>;

/** Plans the voyage of shipment `index` of `total`. ETDs run from five years ago to the coming weeks, with more in each year. */
export function planVoyage(random: Random, index: number, total: number, today: string) {
  const age = 1 - ((index + random.next()) / total) ** 0.55;
  const days = age * YEARS * 365;
  // The sine makes some months busier than others, like the seasons of real trade.
  const etd = addDays(today, DAYS_BOOKED_AHEAD - Math.floor(days - 10 * Math.sin(days / 29)));
  const lane = random.pick(LANES);
  const method = random.pick(lane.methods);
  const eta = addDays(etd, lane.days + random.between(0, Math.floor(lane.days / 6)));
  const arrival = addDays(eta, random.chance(0.2) ? random.between(1, 4) : 0);
  // Some recent shipments need attention: their news ends at the departure, or customs holds them, or their box stays out.
  const isRecent = days < 90 && etd < today;
  const isSilent = isRecent && index % 5 === 0;
  const isHeld = isRecent && !isSilent && index % 2 === 0 && !lane.from.startsWith('ID');
  const knownUntil = isSilent ? addDays(etd, 1) : today;
  return {
    index,
    lane,
    method,
    etd,
    eta,
    arrival,
    knownUntil,
    isHeld,
    keepsBox: isHeld || (isRecent && index % 4 === 1),
  };
}

/** The carriers are made up. Shipments of one lane and week share a vessel. */
export function planRoute({ index, lane, method, etd, eta, arrival, knownUntil, keepsBox }: Voyage) {
  if (!method.startsWith('Sea')) return { carrier: method === 'Air' ? 'Demo Airways' : 'Misal Trucking' };

  const week = Math.floor(Date.parse(etd) / (7 * 86_400_000));
  const serial = String((index * 7919) % 1_000_000).padStart(6, '0');
  const number = [...'0123456789'].map((digit) => `HLNU${serial}${digit}`).find(isContainerNumber);
  const size_type = index % 3 ? '40HC' : '20GP';
  const returned = addDays(arrival, 6);
  const isBack = returned < knownUntil && !keepsBox;
  const returnDays = {
    return_by: arrival < knownUntil ? addDays(arrival, 7) : null,
    returned_on: isBack ? returned : null,
  };
  return {
    carrier: 'Contoh Lines',
    master_bl: `CTHL${etd.slice(2, 4)}${serial}`,
    vessel: `Contoh ${VESSELS[(week + lane.from.charCodeAt(2)) % VESSELS.length]}`,
    voyage: `${String(week % 1000).padStart(3, '0')}S`,
    equipment: method === 'Sea FCL' ? `1x${size_type}` : null,
    containers: etd < knownUntil ? [{ number, size_type, seal: `CT${serial}`, ...returnDays }] : [],
    last_free_day: method === 'Sea FCL' ? addDays(eta, 5) : null,
  };
}
