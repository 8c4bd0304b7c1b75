import { defineResource, reference, text } from '../define';

/** A dated note by staff on a shipment. Customers never see one. */
export default defineResource({
  name: 'transaction_note',
  label: { en: 'Staff Note', id: 'Catatan Staf' },
  idPrefix: 'TN',
  merge: false,
  permissions: {
    view: ['view transaction', 'update transaction'],
    create: 'update transaction',
    update: 'update transaction',
    delete: 'delete transaction',
  },
  fields: {
    transaction_id: reference('transaction', {
      label: { en: 'Transaction', id: 'Transaksi' },
      alsoCalled: ['B/L', 'Bill of Lading', 'HBL', 'AWB'],
      required: true,
      fixed: true,
    }),
    text: text({ label: { en: 'Note', id: 'Catatan' }, multiline: true, required: true, search: true }),
  },
  title: 'text',
  parent: { field: 'transaction_id', owned: true, datatables: 'datatables' },
  large: true,
  naturalKeys: [['transaction_id', 'text']],
});
