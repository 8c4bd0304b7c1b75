import { privateTrackingPath } from '../../contract/paths';
import type { RowOf } from '../../resources/define/row';
import transaction from '../../resources/transactions/transaction';
import { authorise } from '../auth/actor';
import { idInKey, isSameKey, linkKey } from '../auth/link-keys';
import { updateRows } from '../db/update-rows';
import { recordEvent } from '../history/entries';
import { readRow, readRows } from '../records/read';
import type { Reader, Writer } from '../records/records';

export type Shipment = RowOf<typeof transaction>;

const keyOf = ({ db }: Reader, { id, link_version }: Shipment) =>
  linkKey(db, 'shipment', id, link_version ?? 0);

/** Null while the shipment is not published. */
export async function shareUrlOf(reader: Reader, shipment: Shipment): Promise<string | null> {
  return shipment.is_publish ? reader.site.origin + privateTrackingPath(await keyOf(reader, shipment)) : null;
}

/** The published shipment whose link has this key. */
export async function shipmentWithKey(reader: Reader, key: string): Promise<Shipment | undefined> {
  const [shipment] = await readRows(reader, transaction, [idInKey(key) ?? 0]);
  return shipment?.is_publish && isSameKey(key, await keyOf(reader, shipment)) ? shipment : undefined;
}

/** Ends every link that was given out, and gives the new one. */
export async function revokeLink(writer: Writer, id: number): Promise<string | null> {
  authorise(writer.actor, transaction, 'update');
  const shipment = await readRow(writer, transaction, id);
  const link_version = (shipment.link_version ?? 0) + 1;
  await updateRows(writer, transaction.table, [{ id, link_version }]);
  await recordEvent(writer, 'update', transaction.table, id, { link_version: {} });
  return shareUrlOf(writer, { ...shipment, link_version });
}
