import { sql } from 'kysely';
import { daysBetween } from '../../../contract/calendar-day';
import { displayId } from '../../../contract/display-id';
import { loosen } from '../../../contract/folding';
import { isPlaceholder } from '../../../contract/tracking-number';
import { phrase } from '../../../i18n/server/phrase';
import type consigneeAddress from '../../../resources/shipping/consignee-address';
import type { Values } from '../../../resources/define/fields/field-type';
import transaction from '../../../resources/transactions/transaction';
import type { Writer } from '../../records/core/reader';
import { entriesOf } from '../../records/fields/own-table';
import type { Stored } from '../../records/tables';
import type { Group } from '../spreadsheets/import/group';

/** Completes and checks the shipments of an import, just before they are stored. */

/** The longest voyages take about ten weeks, and a booking is made at most some months ahead. */
const LIKELY = { voyageDays: 120, daysAhead: 400, daysAgo: 3_650 };

/** A row that names no address goes to its consignee's, if the consignee has only one. */
export async function fillOnlyAddresses({ db, dialect }: Writer, groups: readonly Group[]): Promise<void> {
  const lacking = groups.filter(({ input }) => input.consignee_id && !input.consignee_address_id);
  if (lacking.length === 0) return;
  const addresses = await db
    .withTables<{ consignee_address: Stored<typeof consigneeAddress> }>()
    .selectFrom('consignee_address')
    .select(['consignee_id', (eb) => eb.fn.min('id').as('id')])
    .where(
      dialect.inList(
        sql.ref('consignee_id'),
        lacking.map(({ input }) => Number(input.consignee_id)),
      ),
    )
    .where('status', '=', 1)
    .groupBy('consignee_id')
    .having(({ fn }) => fn.countAll(), '=', 1)
    .execute();
  const onlyAddress = new Map(addresses.map(({ consignee_id, id }) => [consignee_id, id]));
  for (const { input } of lacking)
    input.consignee_address_id = onlyAddress.get(Number(input.consignee_id)) ?? input.consignee_address_id;
}

/** A shipment that was stored without a B/L gives up the invoices that the sheet now lists only under another B/L. */
export function releaseInvoices(groups: readonly Group[]): void {
  const invoicesOf = ({ entries }: Group) => numbersIn(entries.flatMap(({ values }) => values.invoices));
  for (const group of groups.filter(({ addsKey }) => addsKey)) {
    const own = invoicesOf(group);
    const all = entriesOf(group.input.invoices ?? group.stored?.invoices);
    if (all.length <= own.length) continue;
    const others = groups.filter(
      ({ stored, input }) => !stored && input.shipper_id === group.stored?.shipper_id,
    );
    const elsewhere = new Set(others.flatMap(invoicesOf).filter((number) => !own.includes(number)));
    const staying = all.filter(({ invoice }) => !elsewhere.has(loosen(String(invoice))));
    if (staying.length < all.length) group.input.invoices = staying;
  }
}

/** A slip in a year makes a valid date, so only its distance from today and from the other dates shows it. */
export function warnOfUnlikelyDates({ now }: Writer, group: Group): void {
  const { input, stored } = group;
  if (!input.etd && !input.eta && !input.last_free_day) return;
  const dayOf = (name: string) => String(input[name] ?? stored?.[name]);
  for (const name of ['etd', 'eta', 'last_free_day'].filter((each) => input[each])) {
    const days = daysBetween(now.slice(0, 10), dayOf(name));
    if (days > LIKELY.daysAhead || days < -LIKELY.daysAgo)
      group.warn(name, phrase('unlikelyYear', { year: dayOf(name).slice(0, 4) }));
  }
  const days = daysBetween(dayOf('etd'), dayOf('eta'));
  if ((input.etd || input.eta) && days > LIKELY.voyageDays)
    group.warn('eta', phrase('unlikelyVoyage', { days }));
}

/** No list knows every word for a missing number. If one joins rows of different sailings, they are not one shipment. */
export function refuseWordAsKey(group: Group): void {
  const { key, entries, isFoundById } = group;
  const word =
    typeof key === 'object' && !isFoundById ? key.firstValues.find((value) => !/\d/.test(value)) : undefined;
  if (word === undefined || typeof key !== 'object') return;
  const [first, ...later] = entries;
  const other = later.find(({ values }) => values.etd && first.values.etd && values.etd !== first.values.etd);
  if (other) group.fail(key.names[0] ?? null, phrase('wordAsKey', { row: String(first.line.number) }), other);
}

/**
 * Refuses a row that was typed over an exported shipment's for a new one. A correction changes one thing or two. Such a row
 * has another party and none of the numbers, or a new number and two more of the facts that tell shipments apart.
 */
export function refuseReusedId(group: Group): void {
  const { input, stored } = group;
  if (!stored || !group.isFoundById) return;
  const lists = [
    (row: Values) => [row.bl],
    (row: Values) => entriesOf(row.invoices).map(({ invoice }) => invoice),
  ]
    .map((of) => [stored, { ...stored, ...input }].map((row) => numbersIn(of(row))))
    .filter(([before]) => before?.length);
  const replaced = lists.filter(
    ([before = [], after = []]) => !before.some((number) => after.includes(number)),
  ).length;
  const parties = ['shipper_id', 'consignee_id'].filter((name) => name in input).length;
  const isAnother =
    (parties > 0 && replaced === lists.length) || replaced + parties + Number('etd' in input) >= 3;
  if (replaced > 0 && isAnother)
    group.fail('id', phrase('idOfAnother', { id: displayId(transaction.idPrefix, stored.id) }));
}

function numbersIn(values: readonly unknown[]): string[] {
  return values.flatMap((number) =>
    typeof number === 'string' && !isPlaceholder(number) ? loosen(number) : [],
  );
}
