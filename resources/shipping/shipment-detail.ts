import { defineResource, reference, text } from '../define';
import { nameIndonesian, withIndonesianNames } from './parts/indonesian-names';

/** By the key of their starter status. */
const STARTER_DETAILS = {
  booked: ['Shipping instruction received'],
  received: ['Picked up', 'Stuffing done'],
  export_customs: ['PEB submitted', 'NPE issued'],
  rolled: ['Moved to a later vessel'],
  departed: ['Loaded', 'Sailed', 'Flown'],
  transshipment: ['Arrived at hub', 'Left hub'],
  arrived: ['Berthed', 'Discharged'],
  import_customs: ['PIB submitted', 'Duties paid', 'Jalur Hijau'],
  released: ['SPPB issued', 'DO collected'],
  on_delivery: ['Left the terminal'],
  delivered: ['Proof of delivery signed'],
  on_hold: ['Jalur Merah (customs inspection)', 'Documents missing'],
};

export default defineResource({
  name: 'shippment_detail',
  label: { en: 'Shipment Detail', id: 'Detail Pengiriman', mixed: 'Shippment Detail' },
  idPrefix: 'SD',
  menu: { group: 'master-transactions', icon: 'format-list-bulleted', order: 60 },
  fields: {
    shippment_status_id: reference('shippment_status', { label: 'Status', required: true, search: true }),
    name: text({ label: 'Detail', required: true, unique: 'within parent', search: true }),
    name_indonesian: nameIndonesian(),
  },
  parent: { field: 'shippment_status_id', datatables: 'shippment_datatables' },
  columns: ['shippment_status_id', 'name', 'created_by', 'updated_by'],
  starter: withIndonesianNames(
    Object.fromEntries(
      Object.entries(STARTER_DETAILS).flatMap(([status, names]) =>
        names.map((name) => [name, { shippment_status_id: status, name }]),
      ),
    ),
  ),
});
