import { LIMITS } from '../../contract/limits';
import { defineResource, file, instant, reference, rows, tellCustomer, text, toggle } from '../define';
import { SHIPMENT_PERMISSIONS, SHIPMENT_REFERENCE } from './parts/child';

const REMARK = { en: 'Remark', id: 'Catatan' };

export default defineResource({
  name: 'transaction_status',
  label: { en: 'Transaction Status', id: 'Status Transaksi' },
  formTitle: 'Status',
  idPrefix: 'TS',
  merge: false,
  permissions: SHIPMENT_PERMISSIONS,
  fields: {
    transaction_id: SHIPMENT_REFERENCE,
    date: instant({
      label: { en: 'Date', id: 'Tanggal' },
      alsoCalled: ['Status Date', 'Tanggal Status', 'Tgl', 'Waktu'],
      required: true,
      isPublic: true,
      publicAs: 'route',
      warnIfFuture: true,
      zoneIn: 'port_time_zone',
    }),
    shippment_status_id: reference('shippment_status', {
      label: { en: 'Shipment Status', id: 'Status Pengiriman', mixed: 'Shippment Status' },
      heading: 'Status',
      isPublic: true,
      publicAs: 'route',
      carry: ['color', 'is_delivery', 'stage', 'milestone', 'keeps_hold', 'name_indonesian'],
      required: true,
      search: true,
    }),
    shippment_detail_id: reference('shippment_detail', {
      label: { en: 'Shipment Detail', id: 'Detail Pengiriman', mixed: 'Shippment Detail' },
      alsoCalled: ['Detail'],
      isPublic: true,
      publicAs: 'route',
      within: 'shippment_status_id',
      carry: ['name_indonesian'],
      search: true,
    }),
    port_id: reference('port', {
      label: { en: 'Port', id: 'Pelabuhan' },
      carry: ['time_zone'],
      isPublic: true,
      publicAs: 'route',
      search: true,
    }),
    consignee_address_id: reference('delivery_address', {
      label: { en: 'Shipment Address', id: 'Alamat Pengiriman', mixed: 'Shippment Address' },
      isPublic: true,
      carry: ['consignee_id'],
      // Another API does not say whether a stored status is a delivery, but its address does.
      when: ({ shippment_status_is_delivery: isDelivery, consignee_address_id: address }) =>
        isDelivery === undefined ? Boolean(address) : Number(isDelivery) === 1,
      required: true,
    }),
    remark: text({
      label: REMARK,
      alsoCalled: ['Remarks', 'Keterangan'],
      multiline: true,
      search: true,
      isPublic: true,
    }),
    evidences: rows({
      label: { en: 'Evidence', id: 'Bukti' },
      fields: {
        file: file({ label: { en: 'File', id: 'Berkas' }, nameIn: 'name', isEvidence: true, required: true }),
        name: text({ label: { en: 'Name', id: 'Nama' }, form: false }),
        remark: text({ label: REMARK }),
        shared: toggle({
          label: { en: 'Shared on the private link', id: 'Dibagikan di tautan pribadi' },
          extra: true,
        }),
      },
      max: LIMITS.evidenceFiles,
    }),
  },
  instructions: { notify: tellCustomer() },
  parent: { field: 'transaction_id', owned: true, datatables: 'datatables' },
  columns: ['shippment_status_id', 'shippment_detail_id', 'port_id', 'date', 'remark', 'evidences'],
  large: true,
  indexes: [['transaction_id', 'date']],
  naturalKeys: [['transaction_id', 'shippment_status_id', 'shippment_detail_id', 'date']],
});
