import { reference } from '../../define';

/** What belongs to a shipment, such as a status or a note, goes by the shipment's permissions. */
export const SHIPMENT_PERMISSIONS = {
  view: ['view transaction', 'update transaction'],
  create: 'update transaction',
  update: 'update transaction',
  delete: 'delete transaction',
} as const;

export const SHIPMENT_REFERENCE = reference('transaction', {
  label: { en: 'Transaction', id: 'Transaksi' },
  alsoCalled: ['B/L', 'Bill of Lading', 'HBL', 'AWB'],
  required: true,
  fixed: true,
});
