import { sql } from 'kysely';
import { numberOf } from '../../../i18n/tracking-facts';
import { headlineOf, statusUpdateLines } from '../../../i18n/shipment-summary';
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
import { readCompanyName } from '../site/settings';
import { shareUrlOf } from './private-link';
import { currentStatusQuery, statusesCountUntil } from './status-history';
import { shipmentTables } from './tables';
import { trackingOf } from './tracking';

/** Decides when a shipment's customers get a mail, and writes it. */

/**
 * Returns each published shipment's state as one string, and the addresses to notify. The state is the current status
 * and the day that the shipment closed, arrived or is due. Waiting mail stores the state as its `baseline`, so the
 * format must not change.
 */
async function readNotificationStates({ db, dialect }: Reader, ids: readonly number[], now: number) {
  const until = statusesCountUntil(now);
  const rows = await shipmentTables(db)
    .selectFrom('transaction as t')
    .innerJoin('shipper', 'shipper.id', 't.shipper_id')
    .innerJoin('consignee', 'consignee.id', 't.consignee_id')
    .leftJoin('transaction_status as latest', (join) =>
      join.on((eb) => eb('latest.id', '=', currentStatusQuery(db, eb.ref('t.id'), until).select('s.id'))),
    )
    .select(['t.id', 't.closed_on', 't.arrived_on', 't.eta'])
    .select([
      't.notify_emails as own',
      'shipper.notify_emails as shipper',
      'consignee.notify_emails as consignee',
    ])
    .select([
      'latest.shippment_status_id as status_id',
      'latest.shippment_detail_id as detail_id',
      'latest.port_id',
    ])
    .where('t.is_publish', '=', 1)
    .where(dialect.inList(sql.ref('t.id'), ids))
    .execute();

  return new Map(
    rows.map(({ id, closed_on, arrived_on, eta, status_id, detail_id, port_id, own, shipper, consignee }) => {
      const status = status_id && `${status_id} ${detail_id ?? 0} ${port_id ?? 0}`;
      const addresses = new Set([own, shipper, consignee].flatMap(addressesIn));
      return [id, { state: `${closed_on ?? arrived_on ?? eta} ${status}`, addresses }];
    }),
  );
}

/** Call this before a save. After the save, the returned function queues mail for each shipment whose state changed. */
export async function watchForNotifications(
  writer: Writer,
  changes: readonly { id: number; notify: unknown }[],
): Promise<() => Promise<void>> {
  if (!writer.config.smtpUrl || changes.length === 0) return async () => undefined;
  const now = Date.parse(writer.now);
  const ids = changes.map(({ id }) => id);
  const before = await readNotificationStates(writer, ids, now);
  const notifiedIds = new Set(changes.filter(({ notify }) => notify && !writer.source).map(({ id }) => id));

  return async () => {
    for (const [id, { state, addresses }] of await readNotificationStates(writer, [...before.keys()], now)) {
      const baseline = before.get(id)?.state ?? state;
      if (baseline === state) continue;
      if (!notifiedIds.has(id)) await dropRevertedNotifications(writer, transaction, id, baseline);
      else
        for (const address of addresses)
          await queueNotification(writer, { resource: transaction, recordId: id, address, baseline });
    }
  };
}

/** The mail is written when it is due, from the shipment's state then, so a mistake that was corrected is never sent. */
export async function composeNotification(
  reader: Reader,
  { recordId, address, baseline }: PendingNotification,
): Promise<ComposedMail> {
  const current = (await readNotificationStates(reader, [recordId], Date.now())).get(recordId);
  if (!current?.addresses.has(address)) return 'withdrawn';
  if (current.state === baseline) return 'corrected';

  const row = await readRow(reader, transaction, recordId);
  const shipment = await trackingOf(reader, row);
  const company = await readCompanyName(reader);
  const link = await shareUrlOf(reader, row);
  return {
    subject: `${numberOf(shipment) ?? 'Your shipment'}: ${headlineOf(shipment)}`,
    body: [...statusUpdateLines(shipment, reader.timeZone), '', 'Follow it at', link, '', company].join('\n'),
  };
}
