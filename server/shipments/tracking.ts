import { sql } from 'kysely';
import { loosen } from '../../contract/folding';
import { LIMITS } from '../../contract/limits';
import type { Tracking, TrackingMatch, TrackingResult } from '../../contract/tracking';
import transaction from '../../resources/transactions/transaction';
import { readRow } from '../records/read';
import type { Reader } from '../records/records';
import { statusHistory } from './status-history';

/** Every key is named here, so that a field added to the schema stays private until someone decides otherwise. */
export async function trackingOf(reader: Reader, transactionId: number): Promise<Tracking> {
  const shipment = await readRow(reader, transaction, transactionId);
  return {
    invoices: shipment.invoices.map(({ invoice }) => ({ invoice })),
    bl: shipment.bl,
    shipper_name: shipment.shipper_name,
    consignee_name: shipment.consignee_name,
    consignee_address: shipment.consignee_address_name,
    shippment_method_name: shipment.shippment_method_name,
    etd: shipment.etd,
    eta: shipment.eta,
    cargo_type_name: shipment.cargo_type_name,
    remark: shipment.remark,
    status_histories: await statusHistory(reader, transactionId),
    time_zone: reader.timeZone,
  };
}

/** The published shipment with a B/L or invoice number. `match` picks among several, the newest being 0. */
export async function track(
  reader: Reader,
  number: string,
  match: number,
): Promise<TrackingResult | undefined> {
  const found = await publishedWith(reader, number);
  const chosen = found[match];
  if (!chosen) return undefined;
  const matches = found.map(({ bl, etd, eta, status }) => ({ bl, etd, eta, status }));
  return { ...(await trackingOf(reader, chosen.id)), matches };
}

/** Whole numbers only. Where any is written exactly so, those that differ in case or punctuation are left out. */
async function publishedWith({ db }: Reader, number: string) {
  const loose = loosen(number);
  // Staff type a dash for "no number", which must not make all such shipments one search away.
  if (loose === '') return [];
  const { rows } = await sql<TrackingMatch & { id: number; is_exact: number }>`
    select t.id, t.bl, t.etd, t.eta, s.name as status, hit.is_exact
    from (
      select id, max(case when number = ${number} then 1 else 0 end) as is_exact
      from (
        select id, bl as number from "transaction" where bl__loose = ${loose}
        union all
        select owner_id, invoice from transaction__invoices where invoice__loose = ${loose}
      ) numbers
      group by id
    ) hit
    join "transaction" t on t.id = hit.id
    left join shippment_status s on s.id = t.current_status_id
    where t.is_publish = 1
    order by hit.is_exact desc, t.etd desc, t.id desc
    limit ${LIMITS.trackingMatches}`.execute(db);
  return rows.filter(({ is_exact }) => is_exact === rows[0]?.is_exact);
}
