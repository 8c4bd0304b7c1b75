import { sql } from 'kysely';
import transaction from '../../../resources/transactions/transaction';
import { addressesIn } from '../../records/fields/emails';
import type { Reader, Writer } from '../../records/core/reader';
import { dropRevertedNotifications, noteChanges, queueNotification, type Changes } from '../mail/outbox';
import { currentStatusQuery, statusesCountUntil } from './status-history';
import { shipmentTables } from './tables';

/** Decides when a shipment's customers get a mail. */

/** The name of a change in a waiting mail's `changes`: a save of this status, or else of the ETA. */
export const changeName = (status?: { id: number }) => (status ? `status ${status.id}` : 'eta');

export const statusState = (kindId: number, detailId: number | null, portId: number | null) =>
  `${kindId} ${detailId ?? 0} ${portId ?? 0}`;

/** Takes a state apart into its day and its `statusState`. */
export function splitState(state: string) {
  const [day, ...status] = state.split(' ');
  return { day, status: status.join(' ') };
}

/**
 * Returns each published shipment's state as one string, and the addresses to notify. The state is the current status
 * and the day that the shipment closed, arrived or is due. Waiting mail stores the state as its `baseline`, so the
 * format must not change.
 */
export async function readNotificationStates({ db, dialect }: Reader, ids: readonly number[], now: number) {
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
      const status = status_id && statusState(status_id, detail_id, port_id);
      const addresses = new Set([own, shipper, consignee].flatMap(addressesIn));
      return [id, { state: `${closed_on ?? arrived_on ?? eta} ${status}`, addresses }];
    }),
  );
}

/**
 * Call this before a save of the ETA of some shipments, or of a `status` of each. After the save, the returned function
 * queues mail for each shipment whose state changed.
 */
export async function watchForNotifications(
  writer: Writer,
  saves: readonly { id: number; status?: { id: number }; notify: unknown }[],
): Promise<() => Promise<void>> {
  if (!writer.config.smtpUrl || saves.length === 0) return async () => undefined;
  const now = Date.parse(writer.now);
  const ids = saves.map(({ id }) => id);
  const before = await readNotificationStates(writer, ids, now);

  const isNew = saves.map(({ status }) => !status?.id);

  return async () => {
    const after = await readNotificationStates(writer, [...before.keys()], now);
    const changes = new Map<number, Changes>();
    const told = new Set<number>();
    for (const [index, { id, status, notify }] of saves.entries()) {
      // A restored status is what it was before it was deleted, told or not.
      if (status && writer.source === 'restore') continue;
      const isTold = Boolean(notify) && !writer.source;
      const isUnchanged = before.has(id) && before.get(id)?.state === after.get(id)?.state;
      // A silent save that changes nothing now may come to light later. One that only edits a status's remark cannot.
      if (isUnchanged && (isTold || !isNew[index])) continue;
      changes.set(id, { ...changes.get(id), [changeName(status)]: isTold });
      if (isTold) told.add(id);
    }

    for (const [id, { state, addresses }] of after) {
      const baseline = before.get(id)?.state ?? state;
      if (baseline === state || !changes.has(id)) continue;
      if (!told.has(id)) await dropRevertedNotifications(writer, transaction, id, baseline);
      else
        for (const address of addresses)
          await queueNotification(writer, { resource: transaction, recordId: id, address, baseline });
    }
    await noteChanges(writer, transaction, changes);
  };
}
