import { defineResource, text } from '../define';
import { SHIPMENT_PERMISSIONS, SHIPMENT_REFERENCE } from './parts/child';

/** A dated note by staff on a shipment. Customers never see one. */
export default defineResource({
  name: 'transaction_note',
  label: { en: 'Staff Note', id: 'Catatan Staf' },
  idPrefix: 'TN',
  merge: false,
  permissions: SHIPMENT_PERMISSIONS,
  fields: {
    transaction_id: SHIPMENT_REFERENCE,
    text: text({ label: { en: 'Note', id: 'Catatan' }, multiline: true, required: true, search: true }),
  },
  title: 'text',
  parent: { field: 'transaction_id', owned: true, datatables: 'datatables' },
  large: true,
  naturalKeys: [['transaction_id', 'text']],
});
