import { daysBetween } from '../../contract/calendar-day';
import { LIMITS } from '../../contract/limits';
import { phrase } from '../../i18n/server/phrase';
import { day, defineResource, instant, reference, rows, text, toggle } from '../define';

export default defineResource({
  name: 'transaction',
  label: { en: 'Transaction', id: 'Transaksi' },
  formTitle: { en: 'Transaction', id: 'Transaksi', mixed: 'Transaksi' },
  idPrefix: 'TRA',
  menu: { icon: 'ferry', order: 20, label: { en: 'Transactions', id: 'Transaksi' } },
  route: 'transactions',
  fields: {
    bl: text({
      label: { en: 'B/L Number', id: 'Nomor B/L' },
      heading: { en: 'BL Number', id: 'Nomor B/L' },
      alsoCalled: ['Bill of Lading', 'House B/L', 'HBL', 'AWB', 'HAWB', 'B/L / AWB', 'Konosemen'],
      search: true,
      lookup: true,
    }),
    shipper_id: reference('shipper', {
      label: { en: 'Shipper', id: 'Pengirim' },
      alsoCalled: ['Exporter', 'Eksportir'],
      sendAs: 'shipper',
      required: true,
      search: true,
      addable: true,
    }),
    consignee_id: reference('consignee', {
      label: { en: 'Consignee', id: 'Penerima' },
      alsoCalled: ['Cnee', 'Importer', 'Importir'],
      sendAs: 'consignee',
      required: true,
      search: true,
      addable: true,
    }),
    consignee_address_id: reference('consignee_address', {
      label: { en: 'Consignee Address', id: 'Alamat Penerima' },
      alsoCalled: ['Address', 'Alamat', 'Alamat Consignee'],
      sendAs: 'consignee_address',
      within: 'consignee_id',
      required: true,
      addable: true,
    }),
    shippment_method_id: reference('shippment_method', {
      label: { en: 'Shipment Method', id: 'Metode Pengiriman', mixed: 'Shippment Method' },
      alsoCalled: ['Method', 'Metode', 'Moda', 'Mode', 'Shipping Method', 'Shipment Mode'],
      sendAs: 'shippment_method',
    }),
    cargo_type_id: reference('cargo_type', {
      label: { en: 'Cargo Type', id: 'Jenis Kargo' },
      alsoCalled: ['Cargo', 'Kargo', 'Tipe Kargo', 'Jenis Barang', 'Jenis Muatan'],
      sendAs: 'cargo_type',
      required: true,
    }),
    etd: day({
      label: 'ETD',
      heading: { en: 'ETD', id: 'ETD', mixed: 'Etd' },
      alsoCalled: ['Departure', 'Berangkat', 'Keberangkatan'],
      required: true,
    }),
    eta: day({
      label: 'ETA',
      heading: { en: 'ETA', id: 'ETA', mixed: 'Eta' },
      alsoCalled: ['Arrival', 'Tiba', 'Kedatangan'],
      required: true,
    }),
    invoices: rows({
      label: { en: 'Invoices', id: 'Invoice' },
      fields: {
        invoice: text({ label: 'Invoice', alsoCalled: ['Faktur', 'Inv'], required: true, lookup: true }),
      },
      max: LIMITS.invoices,
      search: true,
    }),
    remark: text({
      label: { en: 'Remark', id: 'Catatan' },
      alsoCalled: ['Remarks', 'Keterangan', 'Ket', 'Note', 'Notes'],
      multiline: true,
    }),
    is_publish: toggle({
      label: { en: 'Publish', id: 'Terbit' },
      words: {
        on: { en: 'Published', id: 'Terbit', mixed: 'Publish' },
        off: { en: 'Unpublished', id: 'Belum Terbit', mixed: 'Belum Publish' },
      },
      alsoCalled: ['Published', 'Publikasi'],
      sendAs: 'publish',
      form: false,
    }),
    current_status_id: reference('shippment_status', {
      label: 'Status',
      carry: ['color', 'stage'],
      derived: true,
    }),
  },
  title: 'bl',
  columns: [
    'shipper_id',
    'bl',
    'is_publish',
    'etd',
    'eta',
    'shippment_method_id',
    'created_by',
    'updated_by',
  ],
  panel: {
    start_date: {
      field: 'etd',
      condition: 'greater_than_equal',
      label: { en: 'Start Date', id: 'Tanggal Mulai' },
    },
    end_date: { field: 'etd', condition: 'less_than_equal', label: { en: 'End Date', id: 'Tanggal Akhir' } },
    invoice: { field: 'invoices', condition: 'contain', label: 'Invoice' },
    bl: { field: 'bl', condition: 'contain', label: { en: 'BL Number', id: 'Nomor B/L' } },
    publish: { field: 'is_publish' },
    shipper: { field: 'shipper_id' },
    shippment_method: { field: 'shippment_method_id' },
    cargo_type: { field: 'cargo_type_id' },
    status: { field: 'current_status_id' },
  },
  indexes: [['etd'], ['eta']],
  naturalKeys: [
    ['bl', 'consignee_id'],
    ['invoices', 'shipper_id'],
  ],
  importFields: {
    status_id: reference('shippment_status', {
      label: 'Status',
      alsoCalled: [
        'Shippment Status',
        'Shipment Status',
        'Status Pengiriman',
        'Current Status',
        'shippment_status_id',
      ],
    }),
    status_date: instant({ label: { en: 'Status Date', id: 'Tanggal Status' }, alsoCalled: ['Tgl Status'] }),
  },
  // A flight east across the date line lands the day before it left.
  check: ({ etd, eta }) => (daysBetween(etd, eta) < -1 ? { eta: phrase('etaBeforeEtd') } : undefined),
});
