import { phrase } from '../../../i18n/server/phrase';
import transaction from '../../../resources/transactions/transaction';
import { isSeries, splitIdentifiers } from '../spreadsheets/cells/lists';
import type { SheetRow } from '../spreadsheets/import/import-rules';
import { rearrangeContainers } from './imported-containers';

/** Moves what a shipment's cell holds besides its own value to the column where it belongs. */
export function rearrangeShipment(row: SheetRow): void {
  checkSingleNumbers(row);
  rearrangeContainers(row);
  splitParties(row);
  splitVoyage(row);
  splitUnits(row);
  const direction = { i: 'import', e: 'export', d: 'domestic' }[row.text('direction').toLowerCase()];
  if (direction) row.set('direction', direction);
}

/** Two B/Ls stored as one could not be tracked, and only the user knows whether they are two shipments. */
function checkSingleNumbers(row: SheetRow): void {
  for (const name of ['bl', 'master_bl'] as const) {
    const value = row.text(name);
    const numbers = splitIdentifiers(value).items.filter((item) => /\d/.test(item));
    if (numbers.length < 2 && !isSeries(value.split('/'))) continue;
    const problem = phrase('severalNumbers', { field: transaction.fields[name].label, value });
    if (name === 'bl') row.refuse(name, problem);
    else row.warn(name, problem);
  }
}

/** A line of an address has a number, a comma or a word for a street. A line without is a long name that was wrapped. */
const ADDRESS_LINE =
  /\d|,(?!\s*(pt|cv|ltd|inc|llc|tbk)\b)|^(jl|jln|jalan|gedung|ruko|komplek|kawasan|kel|kec|kab|desa|blok)\b|\b(street|road|avenue|building)\b/i;
/** These lines also stand under a name, and are no part of where to deliver. */
const CONTACT_LINE = /^(attn|attention|up|u\.p|pic|tel|telp|phone|ph|hp|fax|e-?mail|npwp|tax id|nib)\b|@/i;

/** A party is often pasted as it stands on the B/L, with its address under its name. */
function splitParties(row: SheetRow): void {
  for (const name of ['shipper_id', 'consignee_id']) {
    const text = row.text(name);
    if (!text.includes('\n')) continue;
    const lines = text.split(/\s*\n\s*/);
    const start = lines.findIndex(
      (line, at) => at > 0 && (ADDRESS_LINE.test(line) || CONTACT_LINE.test(line)),
    );
    if (start < 0) continue;
    row.set(name, lines.slice(0, start).join(' '));
    row.warn(name, phrase('nameAboveAddress'));
    const address = lines
      .slice(start)
      .filter((line) => !CONTACT_LINE.test(line))
      .join('\n');
    if (name === 'consignee_id' && address && !row.text('consignee_address_id'))
      row.set('consignee_address_id', address);
  }
}

const VOYAGE_MARK = String.raw`(?:voy(?:age)?\.?|v\.|v(?=[ -]?\d))[ -]*`;
/** A bare number is part of the name, as in `WAN HAI 502`. With a letter or a `V.` it is the voyage. */
const VESSEL_AND_VOYAGE = new RegExp(
  String.raw`^(.+?)[\s,-]+(?:${VOYAGE_MARK}(\S*\d\S*)|((?=\S*\d)(?=\S*[a-z])\S+))$`,
  'i',
);

function splitVoyage(row: SheetRow): void {
  if (!row.isPaired('vessel') || !row.isPaired('voyage')) return;
  const voyage = row.text('voyage');
  if (voyage) return row.set('voyage', voyage.replace(new RegExp(`^${VOYAGE_MARK}`, 'i'), ''));
  const [, vessel, marked, bare] = VESSEL_AND_VOYAGE.exec(row.text('vessel').slice(0, 300)) ?? [];
  if (!vessel) return;
  row.set('vessel', vessel);
  row.set('voyage', marked ?? bare ?? '');
}

/** Reads `120 CTNS` and `28.5 M3`. */
function splitUnits(row: SheetRow): void {
  const [, count, unit] = /^(\d[\d.,]*) *(\p{L}{2,20})\.?$/u.exec(row.text('packages')) ?? [];
  if (count && unit) {
    row.set('packages', count);
    if (!row.text('package_unit')) row.set('package_unit', unit);
  }
  const [, volume] = /^([\d.,]+) *m[3³]$/i.exec(row.text('volume_cbm')) ?? [];
  if (volume) row.set('volume_cbm', volume);
}
