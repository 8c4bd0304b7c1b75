import { activeStatus, choice, color, defineResource, integer, toggle, uniqueName } from '../define';
import { nameIndonesian, withIndonesianNames } from './parts/indonesian-names';

export default defineResource({
  name: 'shippment_status',
  label: { en: 'Shipment Status', id: 'Status Pengiriman', mixed: 'Shippment Status' },
  idPrefix: 'SS',
  menu: { group: 'master-transactions', icon: 'flag', order: 50 },
  fields: {
    name: uniqueName(),
    name_indonesian: nameIndonesian(),
    order: integer({ label: { en: 'Index', id: 'Urutan' }, min: 0 }),
    color: color({ label: { en: 'Color', id: 'Warna' }, default: '#000000' }),
    is_delivery: toggle({
      label: { en: 'Delivery', id: 'Pengantaran' },
      help: { en: 'This status needs a delivery address', id: 'Status ini memerlukan alamat pengantaran' },
    }),
    status: activeStatus(),
    stage: choice({
      label: { en: 'Stage', id: 'Tahap' },
      choices: {
        moving: { en: 'Moving', id: 'Dalam perjalanan' },
        held: { en: 'Held', id: 'Tertahan' },
        arrived: { en: 'Arrived', id: 'Tiba' },
        closed: { en: 'Closed', id: 'Selesai' },
      },
      default: 'moving',
      required: true,
      extra: true,
    }),
    milestone: choice({
      label: { en: 'Milestone', id: 'Tonggak' },
      help: {
        en: 'Tracking keeps a shipment at its origin until it has departed, and tells a delivery from a cancellation.',
        id: 'Pelacakan menahan kiriman di asalnya sampai berangkat, dan membedakan penerimaan dari pembatalan.',
      },
      choices: {
        departed: { en: 'Departed', id: 'Berangkat' },
        delivered: { en: 'Delivered', id: 'Diterima' },
        cancelled: { en: 'Cancelled', id: 'Dibatalkan' },
      },
      extra: true,
    }),
    keeps_hold: toggle({
      label: { en: 'Keeps a hold', id: 'Tetap tertahan' },
      help: {
        en: 'A held shipment stays held through this status, as when duties are paid during an inspection.',
        id: 'Kiriman yang tertahan tetap tertahan setelah status ini, misalnya bea dibayar selama pemeriksaan.',
      },
      extra: true,
    }),
    is_exception: toggle({
      label: { en: 'Exception', id: 'Pengecualian' },
      help: {
        en: 'Only some shipments get this status, so Add status never offers it as the next.',
        id: 'Hanya sebagian kiriman mengalaminya, sehingga Tambah status tidak menawarkannya sebagai status berikutnya.',
      },
      extra: true,
    }),
  },
  active: 'status',
  orderBy: 'order',
  columns: ['name', 'order', 'color', 'is_delivery', 'status', 'created_by', 'updated_by'],
  starter: withIndonesianNames({
    booked: { name: 'Booking Confirmed', order: 1, color: '#475569', stage: 'moving' },
    received: { name: 'Cargo Received', order: 2, color: '#0e7490', stage: 'moving' },
    export_customs: { name: 'Export Customs', order: 3, color: '#6d28d9', stage: 'moving', keeps_hold: 1 },
    rolled: { name: 'Rolled', order: 4, color: '#fbbf24', stage: 'moving', is_exception: 1 },
    departed: { name: 'Departed', order: 5, color: '#0b63ce', stage: 'moving', milestone: 'departed' },
    transshipment: {
      name: 'Transshipment',
      order: 6,
      color: '#4338ca',
      stage: 'moving',
      milestone: 'departed',
      is_exception: 1,
    },
    arrived: { name: 'Arrived', order: 7, color: '#0f766e', stage: 'arrived' },
    import_customs: { name: 'Import Customs', order: 8, color: '#a21caf', stage: 'arrived', keeps_hold: 1 },
    released: { name: 'Customs Released', order: 9, color: '#4d7c0f', stage: 'arrived' },
    on_delivery: { name: 'On Delivery', order: 10, color: '#c2410c', stage: 'arrived', is_delivery: 1 },
    delivered: {
      name: 'Delivered',
      order: 11,
      color: '#15803d',
      stage: 'closed',
      is_delivery: 1,
      milestone: 'delivered',
    },
    on_hold: { name: 'On Hold', order: 12, color: '#b91c1c', stage: 'held' },
    cancelled: { name: 'Cancelled', order: 13, color: '#57534e', stage: 'closed', milestone: 'cancelled' },
  }),
});
