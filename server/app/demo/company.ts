/** The sample company has these lanes and customers. Every business is made up, and ports are named by starter key. */

export interface Customer {
  name: string;
  addresses: string[];
}

export interface Lane {
  from: string;
  to: string;
  hub?: string;
  days: number;
  methods: string[];
  shippers: { name: string; cargo: string; goods: string }[];
  consignees: Customer[];
}

const SEA = ['Sea FCL', 'Sea LCL'];
const kopi = { name: 'PT Kopi Lereng Nusa', cargo: 'General', goods: 'Green coffee in jute bags' };
const rotan = { name: 'CV Rotan Sinar Cirebon', cargo: 'General', goods: 'Rattan furniture' };
const tuna = {
  name: 'PT Samudra Tuna Lestari',
  cargo: 'Refrigerated',
  goods: 'Frozen tuna loins, keep at -20 °C',
};
const semen = { name: 'PT Bangun Karya Perkasa', cargo: 'Bulk', goods: 'Cement in jumbo bags' };
const pangan = { name: 'PT Pangan Sejahtera Timur', cargo: 'General', goods: 'Packaged food' };

export const LANES: Lane[] = [
  {
    from: 'CNSHG',
    to: 'IDTPP',
    days: 12,
    methods: SEA,
    shippers: [
      { name: 'Shanghai Lanhai Components Co.', cargo: 'General', goods: 'Electronic components' },
      { name: 'Suzhou Yunqiao Textiles Ltd', cargo: 'General', goods: 'Woven fabric on rolls' },
      { name: 'Huadong Resin Works', cargo: 'Dangerous Goods', goods: 'Resin solution, UN 1866, class 3' },
    ],
    consignees: [
      {
        name: 'PT Elektra Mandiri Cikarang',
        addresses: [
          'Jl. Industri Selatan 4 Blok C2, Cikarang, Bekasi 17530',
          'Jl. Raya Cakung Cilincing 18, Jakarta Utara 14130',
        ],
      },
      { name: 'PT Busana Indah Priangan', addresses: ['Jl. Raya Rancaekek Km 21, Bandung 40394'] },
    ],
  },
  {
    from: 'IDSUB',
    to: 'IDMAK',
    days: 3,
    methods: SEA,
    shippers: [pangan, semen],
    consignees: [
      {
        name: 'UD Sumber Rezeki Makassar',
        addresses: ['Jl. Ir. Sutami 38, Makassar 90244', 'Jl. Poros Maros Km 24, Maros 90552'],
      },
      { name: 'CV Celebes Niaga Utama', addresses: ['Jl. Kima Raya 7, Makassar 90241'] },
    ],
  },
  {
    from: 'IDTPP',
    to: 'NLRTM',
    hub: 'SGSIN',
    days: 29,
    methods: SEA,
    shippers: [kopi, rotan],
    consignees: [
      { name: 'Maasoever Koffie B.V.', addresses: ['Havenkade 112, 3089 JH Rotterdam, Netherlands'] },
      { name: 'Noorderlicht Wonen B.V.', addresses: ['Industrieweg 40, 3044 CB Rotterdam, Netherlands'] },
    ],
  },
  {
    from: 'IDBIT',
    to: 'JPYOK',
    hub: 'PHMNL',
    days: 14,
    methods: ['Sea FCL'],
    shippers: [tuna],
    consignees: [
      {
        name: 'Minato Aoi Suisan K.K.',
        addresses: ['3-12 Daikoku Futo, Tsurumi-ku, Yokohama 230-0054, Japan'],
      },
    ],
  },
  {
    from: 'IDCGK',
    to: 'SGSIN',
    days: 1,
    methods: ['Air'],
    shippers: [
      { name: 'PT Farma Tirta Husada', cargo: 'Refrigerated', goods: 'Pharmaceuticals, keep at 2 to 8 °C' },
      kopi,
    ],
    consignees: [
      {
        name: 'Straits Harbour Supplies Pte Ltd',
        addresses: ['21 Changi North Way, #03-02, Singapore 498774'],
      },
    ],
  },
  {
    from: 'IDSUB',
    to: 'IDDJJ',
    hub: 'IDSOQ',
    days: 11,
    methods: SEA,
    shippers: [semen, pangan],
    consignees: [
      { name: 'PT Cenderawasih Bangun Papua', addresses: ['Jl. Raya Abepura 55, Jayapura 99351'] },
    ],
  },
  {
    from: 'KRPUS',
    to: 'IDBPN',
    hub: 'MYTPP',
    days: 17,
    methods: ['Sea FCL'],
    shippers: [
      { name: 'Namhae Heavy Machinery Co.', cargo: 'Oversized', goods: 'Excavator parts on flat racks' },
    ],
    consignees: [{ name: 'PT Borneo Alat Prima', addresses: ['Jl. Mulawarman 88, Balikpapan 76116'] }],
  },
  {
    from: 'IDSRG',
    to: 'USLAX',
    hub: 'SGSIN',
    days: 32,
    methods: ['Sea FCL'],
    shippers: [{ name: 'PT Jati Ukir Jepara', cargo: 'General', goods: 'Teak furniture' }, rotan],
    consignees: [
      { name: 'Pacific Veranda Home Inc.', addresses: ['2400 E Harbor Way, Carson, CA 90810, USA'] },
    ],
  },
  {
    from: 'IDTPP',
    to: 'IDPNJ',
    days: 2,
    methods: ['Land'],
    shippers: [pangan],
    consignees: [
      { name: 'CV Lampung Distribusi Jaya', addresses: ['Jl. Soekarno-Hatta 102, Bandar Lampung 35122'] },
    ],
  },
];

/** The users in charge of each direction. */
export const DESKS = { import: 'Import Desk', export: 'Export Desk', domestic: 'Domestic Desk' };

/** The sample company's contact details are made up, so that none of them reaches anyone. */
export const CONTACTS = [
  ['company_address', 'Jl. Dermaga Contoh 1, Tanjung Priok, Jakarta Utara'],
  ['email', 'halo@haluan.example'],
  ['whatsapp', '0800-0000-0000'],
  ['whatsapp_url', 'https://chat.haluan.example/whatsapp'],
  ['chat_us_url', 'https://chat.haluan.example'],
] as const;
