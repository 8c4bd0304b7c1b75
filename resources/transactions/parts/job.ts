import { LIMITS } from '../../../contract/limits';
import { choice, decimal, integer, rows, text } from '../../define';

/** The facts of the job: whose it is, what the cargo is, and the numbers that it goes by. None is public. */

const JOB = { section: { en: 'Job and Cargo', id: 'Pekerjaan dan Muatan' }, extra: true } as const;

const REFERENCE_KINDS = {
  job: 'Job',
  po: 'PO',
  booking: 'Booking',
  pib: 'PIB',
  peb: 'PEB',
  other: { en: 'Other', id: 'Lainnya' },
} as const;

const THOUSANDS_OF_CBM = {
  en: 'This is read as thousands of CBM. Check the decimal mark.',
  id: 'Ini terbaca sebagai ribuan CBM. Periksa tanda desimalnya.',
};

export const JOB_FIELDS = {
  direction: choice({
    ...JOB,
    label: { en: 'Direction', id: 'Arah' },
    alsoCalled: ['Import/Export', 'Impor/Ekspor', 'Exp/Imp', 'Imp/Exp', 'Exim'],
    choices: {
      import: { en: 'Import', id: 'Impor' },
      export: { en: 'Export', id: 'Ekspor' },
      domestic: { en: 'Domestic', id: 'Domestik' },
    },
  }),
  customer_role: choice({
    ...JOB,
    label: { en: 'Our Customer Is', id: 'Pelanggan Kita Adalah' },
    help: {
      en: 'If empty, the consignee of an import, or else the shipper.',
      id: 'Jika kosong, penerima untuk impor, dan pengirim untuk lainnya.',
    },
    choices: { shipper: { en: 'Shipper', id: 'Pengirim' }, consignee: { en: 'Consignee', id: 'Penerima' } },
  }),
  goods: text({
    ...JOB,
    label: { en: 'Goods', id: 'Barang' },
    alsoCalled: ['Commodity', 'Komoditas', 'Description of Goods', 'Uraian Barang'],
    multiline: true,
    search: true,
  }),
  packages: integer({
    ...JOB,
    label: { en: 'Packages', id: 'Jumlah Kemasan' },
    alsoCalled: ['Pkgs', 'Pieces', 'PCS', 'Koli', 'Pkg'],
    amount: true,
    min: 0,
  }),
  package_unit: text({
    ...JOB,
    label: { en: 'Package Unit', id: 'Jenis Kemasan' },
    suggestions: [
      { en: 'Cartons', id: 'Karton' },
      { en: 'Pallets', id: 'Palet' },
      { en: 'Bags', id: 'Karung' },
      { en: 'Crates', id: 'Peti' },
      { en: 'Drums', id: 'Drum' },
      { en: 'Rolls', id: 'Rol' },
    ],
  }),
  weight_kg: decimal({
    ...JOB,
    label: { en: 'Gross Weight', id: 'Berat Kotor' },
    alsoCalled: ['Weight', 'Berat', 'GW', 'WGT', 'Wt', 'Gross', 'Kg', 'Kgs'],
    unit: 'kg',
    // With three decimals, `18.500` could be taken for 18.5 kg. With two, the form asks what is meant.
    scale: 2,
    min: 0,
    max: LIMITS.weightKg,
  }),
  volume_cbm: decimal({
    ...JOB,
    label: 'Volume',
    alsoCalled: ['CBM', 'M3', 'Vol', 'Meas', 'Measurement', 'Kubikasi'],
    unit: 'CBM',
    scale: 3,
    min: 0,
    max: LIMITS.volumeCbm,
    // A B/L has three decimals, which the other decimal mark turns into thousands.
    warn: (volume) => (Number(volume) >= 1_000 ? THOUSANDS_OF_CBM : undefined),
  }),
  references: rows({
    ...JOB,
    label: { en: 'References', id: 'Referensi' },
    help: {
      en: 'Staff can search for them. Visitors neither see them nor track by them.',
      id: 'Dapat dicari oleh staf. Pengunjung tidak melihatnya dan tidak dapat melacak dengannya.',
    },
    fields: {
      number: text({
        label: { en: 'Reference Number', id: 'Nomor Referensi' },
        alsoCalled: ['Ref'],
        required: true,
        lookup: true,
        searchLoosely: true,
        repeats: true,
      }),
      kind: choice({
        label: { en: 'Kind of Reference', id: 'Jenis Referensi' },
        choices: REFERENCE_KINDS,
        required: true,
        keptIfOmitted: true,
      }),
    },
    max: LIMITS.references,
    search: true,
  }),
};

function referenceColumn(kind: string, ...alsoCalled: string[]) {
  const label = { en: `${kind} Number`, id: `Nomor ${kind}` };
  return rows({
    label,
    fields: { number: text({ label, alsoCalled, lookup: true }) },
    max: LIMITS.references,
  });
}

/** A job sheet has a column for each kind of reference. */
export const REFERENCE_COLUMNS = {
  job_number: referenceColumn('Job', 'Job Order', 'Job ID'),
  po_number: referenceColumn('PO', 'Customer PO', 'Purchase Order'),
  booking_number: referenceColumn('Booking'),
  pib_number: referenceColumn('PIB'),
  peb_number: referenceColumn('PEB'),
};
