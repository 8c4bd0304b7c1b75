import { decimal, defineResource, NAME, text, timeZone } from '../define';
import { POSITIONS } from './parts/positions';

/** UN/LOCODEs and names, by time zone. */
const STARTER_PORTS = {
  'Asia/Jakarta': {
    IDTPP: 'Tanjung Priok',
    IDSUB: 'Surabaya',
    IDSRG: 'Semarang',
    IDBLW: 'Belawan',
    IDPNJ: 'Panjang',
    IDBTM: 'Batam',
    IDPNK: 'Pontianak',
    IDCGK: 'Soekarno-Hatta',
  },
  'Asia/Makassar': { IDMAK: 'Makassar', IDBPN: 'Balikpapan', IDBIT: 'Bitung', IDBOA: 'Benoa' },
  'Asia/Jayapura': { IDAMQ: 'Ambon', IDSOQ: 'Sorong', IDDJJ: 'Jayapura' },
  'Asia/Singapore': { SGSIN: 'Singapore' },
  'Asia/Kuala_Lumpur': { MYPKG: 'Port Klang', MYTPP: 'Tanjung Pelepas' },
  'Asia/Bangkok': { THLCH: 'Laem Chabang' },
  'Asia/Ho_Chi_Minh': { VNSGN: 'Ho Chi Minh City' },
  'Asia/Manila': { PHMNL: 'Manila' },
  'Asia/Hong_Kong': { HKHKG: 'Hong Kong' },
  'Asia/Shanghai': { CNSHG: 'Shanghai', CNNBG: 'Ningbo' },
  'Asia/Seoul': { KRPUS: 'Busan' },
  'Asia/Tokyo': { JPYOK: 'Yokohama' },
  'Asia/Kolkata': { INNSA: 'Nhava Sheva' },
  'Asia/Dubai': { AEJEA: 'Jebel Ali' },
  'Europe/Amsterdam': { NLRTM: 'Rotterdam' },
  'Europe/Berlin': { DEHAM: 'Hamburg' },
  'America/Los_Angeles': { USLAX: 'Los Angeles' },
  'Australia/Sydney': { AUSYD: 'Sydney' },
};

/** What the trade and the carriers also call them. */
const OTHER_NAMES: Record<string, string> = {
  IDTPP: 'Jakarta, Tg. Priok, Tg Priok, IDJKT',
  IDSUB: 'Tanjung Perak, Tg. Perak, Tg Perak',
  IDSRG: 'Tanjung Emas, Tg. Emas, Tg Emas',
  CNSHG: 'CNSHA',
  CNNBG: 'CNNGB',
};

const DEGREES = {
  section: { en: 'Position on the Map', id: 'Posisi di Peta' },
  scale: 6,
  degrees: true,
  total: false,
  extra: true,
} as const;

const NEEDS_BOTH = {
  en: 'Give both the latitude and the longitude, or neither.',
  id: 'Isi lintang dan bujur, atau kosongkan keduanya.',
};

export default defineResource({
  name: 'port',
  label: { en: 'Port', id: 'Pelabuhan' },
  idPrefix: 'PR',
  menu: { group: 'master-transactions', icon: 'anchor', order: 40 },
  usedIn: { resource: 'transaction', filter: 'port' },
  fields: {
    // Not unique: names repeat within and across countries.
    name: text({ label: { ...NAME, mixed: 'Nama' }, heading: NAME, required: true, search: true }),
    code: text({
      label: { en: 'Code', id: 'Kode' },
      help: { en: 'Its UN/LOCODE, such as IDTPP', id: 'Kode UN/LOCODE, misalnya IDTPP' },
      alsoCalled: ['UN/LOCODE', 'LOCODE'],
      unique: true,
      search: true,
      extra: true,
    }),
    other_names: text({
      label: { en: 'Other Names', id: 'Nama Lain' },
      help: {
        en: 'Searches and imports know the port by these too. Put commas between them.',
        id: 'Pencarian dan impor juga mengenali pelabuhan dengan nama ini. Pisahkan dengan koma.',
      },
      search: true,
      extra: true,
    }),
    time_zone: timeZone({ label: { en: 'Time Zone', id: 'Zona Waktu' }, extra: true }),
    latitude: decimal({
      ...DEGREES,
      label: { en: 'Latitude', id: 'Lintang' },
      help: { en: 'South is negative.', id: 'Selatan bernilai negatif.' },
      alsoCalled: ['Lat'],
      min: -90,
      max: 90,
    }),
    longitude: decimal({
      ...DEGREES,
      label: { en: 'Longitude', id: 'Bujur' },
      help: { en: 'West is negative.', id: 'Barat bernilai negatif.' },
      alsoCalled: ['Lon', 'Lng', 'Long'],
      min: -180,
      max: 180,
    }),
  },
  check: ({ latitude, longitude }) => ({
    latitude: !latitude && Boolean(longitude) && NEEDS_BOTH,
    longitude: !longitude && Boolean(latitude) && NEEDS_BOTH,
  }),
  hint: 'code',
  otherNames: 'other_names',
  naturalKeys: [['code'], ['name']],
  columns: ['name', 'created_by', 'updated_by'],
  starter: Object.fromEntries(
    Object.entries(STARTER_PORTS).flatMap(([time_zone, ports]) =>
      Object.entries(ports).map(([code, name]) => {
        const [latitude, longitude] = POSITIONS[code] ?? [];
        return [code, { name, code, other_names: OTHER_NAMES[code], time_zone, latitude, longitude }];
      }),
    ),
  ),
});
