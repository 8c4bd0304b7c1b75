import { isContainerNumber } from '../../../contract/container';
import type { Label } from '../../../contract/label';
import { LIMITS } from '../../../contract/limits';
import { phrase } from '../../../i18n/server/phrase';
import {
  day,
  decimal,
  instant,
  linkVersion,
  reference,
  rows,
  tellCustomer,
  text,
  toggle,
} from '../../define';
import type { Fields } from '../../define/fields';
import type { Values } from '../../define/fields/field-type';

/** What a shipment may have beyond its basic fields. */

const ROUTE = { section: { en: 'Route and Equipment', id: 'Rute dan Peralatan' }, extra: true } as const;
const PUBLIC_ROUTE = { isPublic: true, publicAs: 'route' } as const;
const SHOWN = { ...ROUTE, ...PUBLIC_ROUTE } as const;
const DERIVED = { derived: true, extra: true } as const;
const UNLISTED = { ...DERIVED, listed: false } as const;

const WRONG_CHECK_DIGIT = {
  en: 'The check digit does not fit. Compare it with the box.',
  id: 'Angka ceknya tidak cocok. Bandingkan dengan kontainernya.',
};

const RETURN_BY = { en: 'Return By', id: 'Batas Pengembalian' };
const RETURNED_ON = { en: 'Returned On', id: 'Dikembalikan Pada' };

const refuseBeforeEtd = (field: Label, day: unknown, etd: unknown) =>
  typeof day === 'string' && typeof etd === 'string' && day < etd && phrase('beforeEtd', { field });

export const ROUTE_FIELDS = {
  origin_port_id: reference('port', {
    ...SHOWN,
    label: { en: 'Origin Port', id: 'Pelabuhan Asal' },
    alsoCalled: ['Origin', 'Asal', 'POL', 'Port of Loading', 'Loading Port', 'Load Port', 'Pelabuhan Muat'],
    search: true,
  }),
  destination_port_id: reference('port', {
    ...SHOWN,
    label: { en: 'Destination Port', id: 'Pelabuhan Tujuan' },
    alsoCalled: [
      'Destination',
      'Tujuan',
      'POD',
      'Port of Discharge',
      'Discharge Port',
      'Dest',
      'Pelabuhan Bongkar',
    ],
    carry: ['time_zone'],
    search: true,
  }),
  carrier: text({
    ...SHOWN,
    label: { en: 'Carrier', id: 'Pengangkut' },
    alsoCalled: ['Pelayaran', 'Shipping Line', 'Airline', 'Maskapai'],
    search: true,
  }),
  master_bl: text({
    ...ROUTE,
    label: 'Master B/L',
    alsoCalled: ['MBL', 'MAWB', 'Master Bill', 'Master Bill of Lading', 'Ocean B/L'],
    search: true,
    lookup: true,
    repeats: true,
  }),
  vessel: text({
    ...SHOWN,
    label: { en: 'Vessel or Flight', id: 'Kapal atau Penerbangan' },
    heading: { en: 'Vessel', id: 'Kapal' },
    alsoCalled: ['Flight', 'Vsl'],
    search: true,
  }),
  voyage: text({ ...SHOWN, label: 'Voyage', alsoCalled: ['Voy'], search: true }),
  last_free_day: day({
    ...ROUTE,
    label: { en: 'Last Free Day', id: 'Hari Bebas Terakhir' },
    alsoCalled: ['LFD'],
  }),
  equipment: text({
    ...ROUTE,
    label: { en: 'Equipment Booked', id: 'Peralatan Dipesan' },
    help: {
      en: 'Such as 2x40HC, until the containers have numbers.',
      id: 'Misalnya 2x40HC, sampai kontainer memiliki nomor.',
    },
    alsoCalled: ['Equipment', 'Partai'],
    suggestions: ['1x20GP', '1x40GP', '1x40HC', 'LCL'],
    search: true,
    lookup: true,
    repeats: true,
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
        alsoCalled: ['Cntr', 'Cont', 'Ctnr', 'Peti Kemas'],
        required: true,
        lookup: true,
        isPublic: true,
        publicAs: 'cargo',
        // A box that the shipper owns can fail the check and still be right.
        warn: (number) => (isContainerNumber(number) ? undefined : WRONG_CHECK_DIGIT),
      }),
      size_type: text({
        label: { en: 'Size and Type', id: 'Ukuran dan Tipe' },
        alsoCalled: [
          'Size',
          'Size/Type',
          'Ukuran',
          'Container Size',
          'Container Type',
          'Cont Size',
          'Cont Type',
        ],
        isPublic: true,
        publicAs: 'cargo',
      }),
      seal: text({ label: { en: 'Seal', id: 'Segel' } }),
      return_by: day({
        label: RETURN_BY,
        alsoCalled: ['Empty Return By', 'Empty Return Due', 'Empty Return Deadline', 'Return Deadline'],
        keptIfOmitted: true,
      }),
      returned_on: day({
        label: RETURNED_ON,
        alsoCalled: ['Empty Return', 'Empty Returned', 'MT Return', 'Return Date'],
        keptIfOmitted: true,
      }),
    },
    check: ({ return_by, returned_on }, { etd }) => ({
      return_by: refuseBeforeEtd(RETURN_BY, return_by, etd),
      returned_on: refuseBeforeEtd(RETURNED_ON, returned_on, etd),
    }),
    indexes: [['returned_on', 'return_by']],
    max: LIMITS.containers,
    search: true,
  }),
};

/** What the server works out from a shipment's statuses and changes. */
export const PROGRESS_FIELDS = {
  first_eta: day({ ...DERIVED, ...PUBLIC_ROUTE, label: { en: 'First ETA', id: 'ETA Awal' } }),
  arrived_on: day({ ...DERIVED, ...PUBLIC_ROUTE, label: { en: 'Arrived On', id: 'Tiba Pada' } }),
  closed_on: day({ ...DERIVED, label: { en: 'Closed On', id: 'Selesai Pada' } }),
  held_since: day({ ...DERIVED, label: { en: 'Held Since', id: 'Tertahan Sejak' } }),
  teu: decimal({ ...DERIVED, label: 'TEU' }),
  last_status_at: instant({ ...UNLISTED, label: { en: 'Last Status', id: 'Status Terakhir' } }),
  next_status_at: instant({ ...UNLISTED, label: { en: 'Next Expected Status', id: 'Status Berikutnya' } }),
  was_published: toggle({ ...UNLISTED, label: { en: 'Has Been Published', id: 'Pernah Terbit' } }),
  eta_history: rows({
    ...UNLISTED,
    label: { en: 'ETA History', id: 'Riwayat ETA' },
    fields: {
      at: instant({ ...PUBLIC_ROUTE, label: 'At', required: true }),
      from: day({ ...PUBLIC_ROUTE, label: 'From', required: true }),
      to: day({ ...PUBLIC_ROUTE, label: 'To', required: true }),
      reason: text({ label: 'Reason', isPublic: true }),
      before_publishing: toggle({ label: 'Before Publishing' }),
    },
    max: Infinity,
  }),
  link_version: linkVersion(),
};

const whenChanged =
  (...names: string[]) =>
  (values: Values, stored?: Values) =>
    stored !== undefined && names.some((name) => values[name] !== stored[name]);

/** What staff can say about a change of a shipment. */
export const INSTRUCTIONS = {
  eta_reason: text({
    label: { en: 'Reason for the New ETA', id: 'Alasan ETA Baru' },
    extra: true,
    isPublic: true,
    when: whenChanged('eta'),
  }),
  eta_is_correction: toggle({
    label: { en: 'The last ETA was a mistake', id: 'ETA terakhir salah ketik' },
    help: {
      en: 'The new ETA then replaces it, and customers are not shown a change from it.',
      id: 'ETA baru menggantikannya, dan pelanggan tidak melihatnya sebagai perubahan.',
    },
    extra: true,
    when: whenChanged('eta'),
  }),
  keep_link: toggle({
    label: { en: 'Keep the private link', id: 'Pertahankan tautan pribadi' },
    help: {
      en: 'Otherwise the link that the former shipper or consignee has stops working.',
      id: 'Jika tidak, tautan milik pengirim atau penerima lama tidak berlaku lagi.',
    },
    extra: true,
    when: (values, stored) =>
      Boolean(stored?.was_published) && whenChanged('shipper_id', 'consignee_id')(values, stored),
  }),
  notify: { ...tellCustomer(), when: ({ id }) => id !== undefined },
} satisfies Fields;
