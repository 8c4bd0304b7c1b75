import type consignee from '../../../resources/shipping/consignee';
import type port from '../../../resources/shipping/port';
import type shipmentStatus from '../../../resources/shipping/shipment-status';
import type shipper from '../../../resources/shipping/shipper';
import type transaction from '../../../resources/transactions/transaction';
import type transactionStatus from '../../../resources/transactions/transaction-status';
import type { Db } from '../../db/database';
import { defineTable, type TableTypes } from '../../db/define-table';
import type { Stored, StoredEntry } from '../../records/tables';

export const SHIPMENT_TABLES = {
  /** The number of shipments for each month of ETD, current status and publication state. */
  shipment_tally: defineTable(
    {
      month: { type: 'text', notNull: true, binary: true },
      status_id: { type: 'integer', notNull: true },
      is_publish: { type: 'integer', notNull: true },
      total: { type: 'integer', notNull: true },
    },
    [{ columns: ['month', 'status_id', 'is_publish'], unique: true }],
  ),
};

export type ShipmentTables = TableTypes<typeof SHIPMENT_TABLES> & {
  transaction: Stored<typeof transaction>;
  transaction__invoices: StoredEntry<typeof transaction.fields.invoices>;
  transaction__containers: StoredEntry<typeof transaction.fields.containers>;
  transaction__documents: StoredEntry<typeof transaction.fields.documents>;
  transaction_status: Stored<typeof transactionStatus>;
  shippment_status: Stored<typeof shipmentStatus>;
  shipper: Stored<typeof shipper>;
  consignee: Stored<typeof consignee>;
  port: Stored<typeof port>;
};

/** Returns the database, typed with the tables of shipments and of the master data that they use. */
export function shipmentTables(db: Db) {
  return db.withTables<ShipmentTables>();
}
