import { isContainerNumber } from '../../../contract/container';
import { LIMITS } from '../../../contract/limits';
import { day, instant, integer, reference, rows, text } from '../../define';

/** What a shipment may have beyond its basic fields. */

const ROUTE = { section: { en: 'Route and Equipment', id: 'Rute dan Peralatan' }, extra: true } as const;
const SHOWN = { ...ROUTE, isPublic: true } as const;
const DERIVED = { derived: true, extra: true } as const;

const WRONG_CHECK_DIGIT = {
  en: 'The check digit does not fit. Compare it with the box.',
  id: 'Angka ceknya tidak cocok. Bandingkan dengan kontainernya.',
};

export const ROUTE_FIELDS = {
  origin_port_id: reference('port', {
    ...SHOWN,
    label: { en: 'Origin Port', id: 'Pelabuhan Asal' },
    alsoCalled: ['Origin', 'Asal', 'POL', 'Port of Loading', 'Pelabuhan Muat'],
    search: true,
  }),
  destination_port_id: reference('port', {
    ...SHOWN,
    label: { en: 'Destination Port', id: 'Pelabuhan Tujuan' },
    alsoCalled: ['Destination', 'Tujuan', 'POD', 'Port of Discharge', 'Pelabuhan Bongkar'],
    search: true,
  }),
  carrier: text({
    ...SHOWN,
    label: { en: 'Carrier', id: 'Pengangkut' },
    alsoCalled: ['Pelayaran', 'Shipping Line', 'Airline', 'Maskapai'],
    search: true,
  }),
  master_bl: text({ ...ROUTE, label: 'Master B/L', alsoCalled: ['MBL', 'MAWB'], search: true }),
  vessel: text({
    ...SHOWN,
    label: { en: 'Vessel or Flight', id: 'Kapal atau Penerbangan' },
    heading: { en: 'Vessel', id: 'Kapal' },
    alsoCalled: ['Flight'],
    search: true,
  }),
  voyage: text({ ...SHOWN, label: 'Voyage', alsoCalled: ['Voy'], search: true }),
  last_free_day: day({
    ...ROUTE,
    label: { en: 'Last Free Day', id: 'Hari Bebas Terakhir' },
    alsoCalled: ['LFD'],
  }),
  containers: rows({
    ...ROUTE,
    label: { en: 'Containers', id: 'Kontainer' },
    help: {
      en: 'Paste a list to fill several rows.',
      id: 'Tempel sebuah daftar untuk mengisi beberapa baris.',
    },
    fields: {
      number: text({
        label: { en: 'Container Number', id: 'Nomor Kontainer' },
        alsoCalled: ['Cntr', 'Peti Kemas'],
        required: true,
        lookup: true,
        isPublic: true,
        // A box that the shipper owns can fail the check and still be right.
        warn: (number) => (isContainerNumber(number) ? undefined : WRONG_CHECK_DIGIT),
      }),
      size_type: text({
        label: { en: 'Size and Type', id: 'Ukuran dan Tipe' },
        alsoCalled: ['Size', 'Size/Type', 'Ukuran'],
        isPublic: true,
      }),
      seal: text({ label: { en: 'Seal', id: 'Segel' } }),
    },
    max: LIMITS.containers,
    search: true,
  }),
};

/** What the server works out from a shipment's statuses and changes. */
export const PROGRESS_FIELDS = {
  first_eta: day({ ...DERIVED, label: { en: 'First ETA', id: 'ETA Awal' } }),
  arrived_on: day({ ...DERIVED, label: { en: 'Arrived On', id: 'Tiba Pada' } }),
  closed_on: day({ ...DERIVED, label: { en: 'Closed On', id: 'Selesai Pada' } }),
  last_status_at: instant({ ...DERIVED, label: { en: 'Last Status', id: 'Status Terakhir' }, listed: false }),
  eta_history: rows({
    ...DERIVED,
    label: { en: 'ETA History', id: 'Riwayat ETA' },
    fields: {
      at: instant({ label: 'At', required: true }),
      from: day({ label: 'From', required: true }),
      to: day({ label: 'To', required: true }),
      reason: text({ label: 'Reason' }),
    },
    max: Infinity,
    listed: false,
  }),
  link_version: integer({ ...DERIVED, label: { en: 'Private Link', id: 'Tautan Pribadi' }, listed: false }),
};

export const ETA_REASON = text({
  label: { en: 'Reason for the New ETA', id: 'Alasan ETA Baru' },
  extra: true,
  isPublic: true,
  when: ({ eta, first_eta, eta_history }) =>
    Boolean(first_eta) && eta !== ((Array.isArray(eta_history) && eta_history[0]?.to) || first_eta),
});
