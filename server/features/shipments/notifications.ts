import { sql } from 'kysely';
import { BRAND } from '../../../contract/brand';
import { numberOf } from '../../../i18n/tracking-facts';
import { headlineOf, newsLines } from '../../../i18n/shipment-summary';
import transaction from '../../../resources/transactions/transaction';
import { addressesIn } from '../../records/fields/emails';
import {
  dropRevertedNotifications,
  queueNotification,
  type ComposedMail,
  type PendingNotification,
} from '../mail/outbox';
import { readRow } from '../../records/read';
import type { Reader, Writer } from '../../records/core/reader';
import { readSetting } from '../site/settings';
import { shareUrlOf } from './private-link';
import { fromCurrentStatus } from './status-history';
import { trackingOf } from './tracking';

/**
 * Of each published shipment: what a customer would call its state, as one text, and whom to tell.
 * The state is the current status, and the day that it closed, arrived or is due.
 */
async function standings({ db, dialect }: Reader, ids: readonly number[], now: number) {
  const { rows } = await sql<
    Record<'own' | 'shipper' | 'consignee' | 'status' | 'day', string | null> & { id: number }
  >`
    select t.id, coalesce(t.closed_on, t.arrived_on, t.eta) as day,
      t.notify_emails as own, shipper.notify_emails as shipper, consignee.notify_emails as consignee,
      (select s.shippment_status_id || ' ' || coalesce(s.shippment_detail_id, 0) || ' ' || coalesce(s.port_id, 0)
        ${fromCurrentStatus(now)}) as status
    from "transaction" t join shipper on shipper.id = t.shipper_id join consignee on consignee.id = t.consignee_id
    where t.is_publish = 1 and ${dialect.inList(sql`t.id`, ids)}`.execute(db);
  return new Map(
    rows.map(({ id, day, status, own, shipper, consignee }) => [
      id,
      { state: `${day} ${status}`, addresses: new Set([own, shipper, consignee].flatMap(addressesIn)) },
    ]),
  );
}

/** Notes how some shipments stand, and gives the function that queues a mail for each that has changed since. */
export async function watchForNotifications(
  writer: Writer,
  changes: readonly { id: number; notify: unknown }[],
): Promise<() => Promise<void>> {
  if (!writer.config.smtpUrl || changes.length === 0) return async () => undefined;
  const now = Date.parse(writer.now);
  const before = await standings(
    writer,
    changes.map(({ id }) => id),
    now,
  );
  const told = new Set(changes.filter(({ notify }) => notify && !writer.source).map(({ id }) => id));

  return async () => {
    for (const [id, { state, addresses }] of await standings(writer, [...before.keys()], now)) {
      const baseline = before.get(id)?.state ?? state;
      if (baseline === state) continue;
      if (!told.has(id)) await dropRevertedNotifications(writer, transaction, id, baseline);
      else
        for (const address of addresses)
          await queueNotification(writer, { resource: transaction, recordId: id, address, baseline });
    }
  };
}

/** The mail is written when it is due, from how the shipment stands then. So a slip that was corrected is never sent. */
export async function composeNotification(
  reader: Reader,
  { recordId, address, baseline }: PendingNotification,
): Promise<ComposedMail> {
  const standing = (await standings(reader, [recordId], Date.now())).get(recordId);
  if (!standing?.addresses.has(address)) return 'withdrawn';
  if (standing.state === baseline) return 'corrected';

  const row = await readRow(reader, transaction, recordId);
  const shipment = await trackingOf(reader, row);
  const company = (await readSetting(reader, 'company_name')) ?? BRAND.name;
  return {
    subject: `${numberOf(shipment) ?? 'Your shipment'}: ${headlineOf(shipment)}`,
    body: [
      ...newsLines(shipment, reader.timeZone),
      '',
      'Follow it at',
      await shareUrlOf(reader, row),
      '',
      company,
    ].join('\n'),
  };
}
