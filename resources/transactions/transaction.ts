import { ATTENTION, attentionText } from '../../contract/attention';
import { daysBetween } from '../../contract/calendar-day';
import { LIMITS } from '../../contract/limits';
import { phrase } from '../../i18n/server/phrase';
import { choice, day, defineResource, instant, notifyEmails, reference, rows, text, toggle } from '../define';
import { INSTRUCTIONS, PROGRESS_FIELDS, ROUTE_FIELDS } from './parts/additions';
import { DOCUMENTS } from './parts/documents';
import { JOB_FIELDS, REFERENCE_COLUMNS } from './parts/job';
import { TABS } from './parts/tabs';

const FOR_STAFF = { section: { en: 'For Staff', id: 'Untuk Staf' }, extra: true } as const;

export default defineResource({
  name: 'transaction',
  label: { en: 'Transaction', id: 'Transaksi' },
  formTitle: { en: 'Transaction', id: 'Transaksi', mixed: 'Transaksi' },
  idPrefix: 'TRA',
  merge: false,
  menu: { icon: 'ferry', order: 20, label: { en: 'Transactions', id: 'Transaksi' } },
  route: 'transactions',
  fields: {
    bl: text({
      label: { en: 'B/L Number', id: 'Nomor B/L' },
      heading: { en: 'BL Number', id: 'Nomor B/L' },
      alsoCalled: [
        'Bill of Lading',
        'House B/L',
        'House Bill',
        'HBL',
        'BOL',
        'AWB',
        'HAWB',
        'B/L / AWB',
        'Konosemen',
      ],
      isPublic: true,
      publicAs: 'cargo',
      search: true,
      lookup: true,
    }),
    shipper_id: reference('shipper', {
      label: { en: 'Shipper', id: 'Pengirim' },
      alsoCalled: ['Exporter', 'Eksportir', 'Shpr', 'Supplier', 'Vendor', 'Seller'],
      isPublic: true,
      sendAs: 'shipper',
      required: true,
      search: true,
      addable: true,
    }),
    consignee_id: reference('consignee', {
      label: { en: 'Consignee', id: 'Penerima' },
      alsoCalled: ['Cnee', 'Importer', 'Importir', 'Buyer'],
      isPublic: true,
      sendAs: 'consignee',
      required: true,
      search: true,
      addable: true,
    }),
    consignee_address_id: reference('consignee_address', {
      label: { en: 'Consignee Address', id: 'Alamat Penerima' },
      alsoCalled: ['Address', 'Alamat', 'Alamat Consignee', 'Delivery Address'],
      isPublic: true,
      sendAs: 'consignee_address',
      within: 'consignee_id',
      required: true,
      addable: true,
    }),
    shippment_method_id: reference('shippment_method', {
      label: { en: 'Shipment Method', id: 'Metode Pengiriman', mixed: 'Shippment Method' },
      alsoCalled: ['Method', 'Metode', 'Moda', 'Mode', 'Shipping Method', 'Shipment Mode'],
      isPublic: true,
      publicAs: 'route',
      sendAs: 'shippment_method',
      carry: ['name_indonesian'],
    }),
    cargo_type_id: reference('cargo_type', {
      label: { en: 'Cargo Type', id: 'Jenis Kargo' },
      alsoCalled: ['Cargo', 'Kargo', 'Tipe Kargo', 'Jenis Barang', 'Jenis Muatan'],
      isPublic: true,
      publicAs: 'cargo',
      sendAs: 'cargo_type',
      carry: ['name_indonesian'],
      required: true,
    }),
    etd: day({
      label: 'ETD',
      heading: { en: 'ETD', id: 'ETD', mixed: 'Etd' },
      alsoCalled: ['Departure', 'Berangkat', 'Keberangkatan', 'ETD POL', 'ETD Origin', 'Sailing'],
      isPublic: true,
      publicAs: 'route',
      required: true,
    }),
    eta: day({
      label: 'ETA',
      heading: { en: 'ETA', id: 'ETA', mixed: 'Eta' },
      alsoCalled: ['Arrival', 'Tiba', 'Kedatangan', 'ETA POD', 'ETA Destination'],
      isPublic: true,
      publicAs: 'route',
      required: true,
    }),
    invoices: rows({
      label: { en: 'Invoices', id: 'Invoice' },
      fields: {
        invoice: text({
          label: 'Invoice',
          alsoCalled: ['Faktur', 'Inv', 'Commercial Invoice'],
          isPublic: true,
          publicAs: 'cargo',
          required: true,
          lookup: true,
        }),
      },
      max: LIMITS.invoices,
      search: true,
    }),
    remark: text({
      label: { en: 'Remark', id: 'Catatan' },
      alsoCalled: ['Remarks', 'Keterangan', 'Ket', 'Note', 'Notes'],
      isPublic: true,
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
      carry: ['color', 'stage', 'milestone'],
      derived: true,
    }),
    ...JOB_FIELDS,
    ...ROUTE_FIELDS,
    documents: DOCUMENTS,
    notify_emails: notifyEmails(),
    assignee_id: reference('user', {
      ...FOR_STAFF,
      label: { en: 'Person in Charge', id: 'Penanggung Jawab' },
      help: {
        en: 'On a new shipment it is you, unless you choose.',
        id: 'Untuk kiriman baru, Anda sendiri jika tidak dipilih.',
      },
    }),
    internal_note: text({
      ...FOR_STAFF,
      label: { en: 'Internal Note', id: 'Catatan Internal' },
      alsoCalled: ['Internal Remark', 'Remark Internal', 'Internal Remarks', 'Keterangan Internal'],
      help: { en: 'Only staff see it.', id: 'Hanya dilihat staf.' },
      multiline: true,
    }),
    ...PROGRESS_FIELDS,
  },
  instructions: INSTRUCTIONS,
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
  card: ['current_status_id', 'consignee_id'],
  tabs: TABS,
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
    attention: {
      input: choice({
        label: { en: 'Needs Attention', id: 'Perlu Perhatian' },
        choices: { any: { en: 'Any reason', id: 'Semua alasan' }, ...ATTENTION },
      }),
      reason: attentionText,
      extra: true,
    },
    mine: {
      field: 'assignee_id',
      isCaller: true,
      input: choice({ label: { en: 'Mine', id: 'Milik Saya' }, choices: { 1: { en: 'Yes', id: 'Ya' } } }),
      extra: true,
    },
    state: {
      input: choice({
        label: { en: 'Open or Closed', id: 'Berjalan atau Selesai' },
        choices: {
          open: { en: 'Open', id: 'Berjalan' },
          unfinished: { en: 'Open, or with something due', id: 'Berjalan, atau masih ada tanggungan' },
          closed: { en: 'Closed', id: 'Selesai' },
        },
      }),
      extra: true,
    },
    arriving: {
      input: choice({
        label: { en: 'Arriving', id: 'Akan Tiba' },
        choices: {
          this_week: { en: 'This week', id: 'Minggu ini' },
          next_week: { en: 'Next week', id: 'Minggu depan' },
        },
      }),
      extra: true,
    },
    assignee: { field: 'assignee_id', extra: true },
    direction: { field: 'direction', extra: true },
    customer: {
      input: text({ label: { en: "Customer's Full Name", id: 'Nama Lengkap Pelanggan' } }),
      extra: true,
    },
    consignee: { field: 'consignee_id', extra: true },
    port: {
      input: reference('port', { label: { en: 'From or To Port', id: 'Dari atau Ke Pelabuhan' } }),
      extra: true,
    },
    origin_port: { field: 'origin_port_id', extra: true },
    destination_port: { field: 'destination_port_id', extra: true },
    vessel: { field: 'vessel', condition: 'contain', extra: true },
    arrived_from: {
      field: 'arrived_on',
      condition: 'greater_than_equal',
      label: { en: 'Arrived From', id: 'Tiba Sejak' },
      extra: true,
    },
    arrived_until: {
      field: 'arrived_on',
      condition: 'less_than_equal',
      label: { en: 'Arrived Until', id: 'Tiba Hingga' },
      extra: true,
    },
    closed_from: {
      field: 'closed_on',
      condition: 'greater_than_equal',
      label: { en: 'Closed From', id: 'Selesai Sejak' },
      extra: true,
    },
    closed_until: {
      field: 'closed_on',
      condition: 'less_than_equal',
      label: { en: 'Closed Until', id: 'Selesai Hingga' },
      extra: true,
    },
  },
  large: true,
  indexes: [
    ['etd'],
    ['eta'],
    ['bl__folded'],
    ['arrived_on'],
    ['next_status_at'],
    ['created_by_id'],
    ['updated_by_id'],
    ['updated_at'],
    ['vessel__folded'],
    ['is_publish'],
    ['current_status_id', 'etd', 'eta'],
    // A customer's page reads these in its own order, however many shipments the customer has.
    ['shipper_id', 'is_publish', 'closed_on', 'eta'],
    ['consignee_id', 'is_publish', 'closed_on', 'eta'],
    // All that the attention lists look at, with the open shipments together.
    [
      'closed_on',
      'eta',
      'etd',
      'arrived_on',
      'current_status_id',
      'last_status_at',
      'last_free_day',
      'held_since',
    ],
  ],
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
    ...REFERENCE_COLUMNS,
  },
  check: ({ etd, eta, containers }) => ({
    // A flight east across the date line lands the day before it left.
    eta: daysBetween(etd, eta) < -1 && phrase('etaBeforeEtd'),
    etd: containers.some(({ returned_on }) => returned_on && returned_on < etd) && phrase('etdAfterReturn'),
  }),
});
