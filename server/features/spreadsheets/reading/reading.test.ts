import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { commit, HEADINGS, importFile, numberCell, workbookOf, zipped } from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';
import { decodeText } from './decode-text';

const server = sharedServer();
const preview = async (content, options = {}, api = 'transaction') =>
  (await importFile(server.admin, api, content, { create_missing: true, ...options })).data;
const stored = async (bl) => (await server.admin.read('transaction', { bl }))[0];
const line = (bl, etd = '2026-04-13', eta = '2026-06-05') =>
  `${bl},,Kopi,Toko,Jl. Satu,General,${etd},${eta}`;
const cells = (bl, etd = '2026-04-13', invoice = '') => [
  bl,
  invoice,
  'Kopi',
  'Toko',
  'Jl. Satu',
  'General',
  etd,
  '2026-12-31',
];

describe('a text file', () => {
  const rows = [
    ['Nama', 'Kode'],
    ['Café “Étoile” – 5€', 'XX001'],
  ];
  const text = (delimiter = ',', end = '\n') => rows.map((row) => row.join(delimiter) + end).join('');

  test.each(
    Object.entries({
      'UTF-8': text(),
      'UTF-8 with its mark': `\ufeff${text(',', '\r\n')}`,
      'Windows-1252 and semicolons': iconv.encode(text(';', '\r\n'), 'windows-1252'),
      'UTF-16 and tabs': iconv.encode(text('\t', '\r\n'), 'utf-16le', { addBOM: true }),
      'UTF-16 without a mark': iconv.encode(text('\t'), 'utf-16be'),
      'bare CR': text(',', '\r'),
      'mixed line ends': text().replace('\n', '\r\n'),
      'a sep= line': `sep=^\n${text('^')}`,
      'a title and empty rows': `Daftar, per 2026\n;\n\n${text(';')};\n\n`,
    }),
  )('is read in %s', async (_name, content) => {
    expect(await preview(content, {}, 'port')).toMatchObject({
      created: 1,
      errors: [],
      rows: [{ Nama: rows[1][0], Kode: 'XX001' }],
    });
  });

  test.each(['utf-8', 'windows-1252'])(
    'in %s keeps an accent that first comes far down',
    async (encoding) => {
      const filler = `${line('FAR', '2026-04-13', `2026-06-05${' '.repeat(300)}`)}\n`.repeat(1_000);
      const file = iconv.encode(`${HEADINGS}\n${filler}${line('DOWN').replace('Kopi', 'Peña')}`, encoding);
      expect((await preview(file)).missing[0].names).toContain('Peña');
    },
  );

  // An upload without bytes is refused earlier, but the command line hands over any file.
  test('without any bytes is an empty text', () => {
    expect(decodeText(Buffer.alloc(0)).text).toBe('');
  });

  test.each(['utf-8', 'windows-1252'])('in %s keeps its accents before a Ctrl-Z', async (encoding) => {
    const file = iconv.encode('Name\r\nCAFÉ’S ÉTOILE\r\nMüller – Søn\r\n\x1a', encoding);
    const { rows, warnings } = await preview(file, {}, 'shipper');
    expect([rows[0], rows[1], warnings]).toEqual([{ Name: 'CAFÉ’S ÉTOILE' }, { Name: 'Müller – Søn' }, []]);
  });

  test.each(['Café Satu', 'CAFÉ', '上海远洋', 'Łukasz', 'Москва', 'Đà Nẵng', 'A – B'])(
    'that joins two encodings does not store the garbled %s',
    async (name) => {
      const joined = Buffer.concat([
        Buffer.from(`Name\n${name}\n`),
        iconv.encode('Müller\n', 'windows-1252'),
      ]);
      const report = await preview(joined, { commit: true }, 'shipper');
      expect(report.committed).toBe(false);
      expect(report.errors).toEqual([
        { row: 2, column: 'Name', message: expect.stringContaining('two encodings') },
      ]);
    },
  );

  test.each([
    ['windows-1252', 'Société «\u00a0Arrivé\u00a0»', 0],
    ['windows-1252', 'SÃO JOÃO – MUÑOZ’ Ørsted', 0],
    ['utf-8', 'CafÃ© Satu', 1],
  ])('in %s may hold %s, with %i warnings', async (encoding, name, count) => {
    const { errors, warnings } = await preview(iconv.encode(`Name\n${name}\n`, encoding), {}, 'shipper');
    expect([errors, warnings.length]).toEqual([[], count]);
  });

  test('of one column keeps the commas in its names', async () => {
    expect((await preview('Name\nPT Satu, Tbk\nPT Dua, Tbk\n', {}, 'shipper')).rows).toEqual([
      { Name: 'PT Satu, Tbk' },
      { Name: 'PT Dua, Tbk' },
    ]);
  });

  test('has its titles, totals and repeated headings passed over with a warning each', async () => {
    const report = await preview(
      [HEADINGS, 'Januari 2026', line('T1'), HEADINGS, line('T2'), 'Total,2'].join('\n'),
    );
    expect(report).toMatchObject({ created: 2, errors: [] });
    expect(report.warnings.map(({ row }) => row)).toEqual([2, 4, 6]);
  });

  test('loses its hard and trailing spaces', async () => {
    await commit(
      server.admin,
      'transaction',
      `${HEADINGS}\n\u00a0SPACED ,,PT\u00a0Spasi ,Toko,Jl. Satu,general ,13 Apr 2026\u00a0,2026-06-05`,
    );
    expect(await stored('SPACED')).toMatchObject({
      bl: 'SPACED',
      shipper_name: 'PT Spasi',
      etd: '2026-04-13',
    });
  });

  test.each([
    ['a rounded number', line('6.26558E+11'), 'BL Number', /rounded/],
    [
      'a rounded invoice with a decimal comma',
      line('R1').replace(',,', ',"6,26558E+11",'),
      'Invoices',
      /rounded/,
    ],
    ['an error', line('#N/A'), 'BL Number', /error #N\/A/],
    ['no such day', line('D1', '2026-02-30'), 'ETD', /no day that exists/],
    ['no date', line('D2', 'soon'), 'ETD', /cannot be read as a date/],
    ['an ETA before its ETD', line('D3', '2026-07-01'), 'ETA', /before ETD/],
    ['a comma too many', line('C1').replace('Jl. Satu', 'Jl. Satu, Solo'), null, /past the headings/],
    ['no key', line(''), 'BL Number', /which record/],
  ])('with %s has an error in that row and column', async (_name, bad, column, message) => {
    expect((await preview([HEADINGS, line('GOOD'), bad].join('\n'))).errors).toEqual([
      { row: 3, column, message: expect.stringMatching(message) },
    ]);
  });
});

describe('day or month first', () => {
  const file = (...lines) => [HEADINGS, ...lines].join('\n');

  test('is decided for the whole file by any date that shows it', async () => {
    await commit(
      server.admin,
      'transaction',
      file(line('O1', '03/04/26', '05/06/26'), line('O2', '1/2/26', '12/25/26')),
    );
    expect(await stored('O1')).toMatchObject({ etd: '2026-03-04', eta: '2026-05-06' });
  });

  test('is asked where nothing shows it, and skipping does not get round that', async () => {
    const ambiguous = file(line('O3', '03/04/2026', '05/06/2026'), line('O4'));
    const asked = await commit(server.admin, 'transaction', ambiguous, { skip_invalid: true });
    expect(asked).toMatchObject({
      committed: false,
      needs_date_order: true,
      errors: [{ row: 2, column: 'ETD' }],
    });
    await commit(server.admin, 'transaction', ambiguous, { date_order: 'dmy' });
    expect(await stored('O3')).toMatchObject({ etd: '2026-04-03' });
  });

  test('is asked where the file shows both', async () => {
    expect(await preview(file(line('O5', '13/04/2026'), line('O6', '04/13/2026')))).toMatchObject({
      needs_date_order: true,
      created: 0,
    });
  });
});

describe('a workbook', () => {
  const book = (rows, options?) => workbookOf({ Data: [HEADINGS.split(','), ...rows] }, options);

  test('gives identifiers as they were meant, and dates in either system', async () => {
    await commit(
      server.admin,
      'transaction',
      book([cells(numberCell(62655779, 2), numberCell(46125, 1), numberCell(626557792012, 3))]),
    );
    expect(await stored('0062655779')).toMatchObject({
      etd: '2026-04-13',
      invoices: [{ invoice: '626557792012' }],
    });
    await commit(
      server.admin,
      'transaction',
      book([cells('MAC', numberCell(44663, 1))], { properties: 'date1904="true"' }),
    );
    expect(await stored('MAC')).toMatchObject({ etd: '2026-04-13' });
  });

  test.each([
    [numberCell('3.6790123456789E+17'), /rounded/],
    [numberCell(46125, 1), /into the date/],
    [{ xml: 't="e"><v>#REF!</v>' }, /error #REF!/],
    [{ xml: '><f>A1</f>' }, /formula/],
  ])('refuses the identifier %o', async (cell, message) => {
    expect((await preview(book([cells(cell)]))).errors).toEqual([
      { row: 2, column: 'BL Number', message: expect.stringMatching(message) },
    ]);
  });

  test('gives a cell that is merged downwards to each of its rows', async () => {
    const after = `<mergeCells>${[...'ACDEFGH'].map((letter) => `<mergeCell ref="${letter}2:${letter}3"/>`).join('')}</mergeCells>`;
    await commit(
      server.admin,
      'transaction',
      book([cells('MERGED', undefined, 'I-1'), ['', 'I-2']], { after }),
    );
    expect((await stored('MERGED')).invoices).toEqual([{ invoice: 'I-1' }, { invoice: 'I-2' }]);
  });

  test('opens at the first sheet with fitting headings, or at the one that is asked for', async () => {
    const sheets = await workbookOf({
      Cover: [['Report'], ['2026']],
      May: [['Name'], ['Mei']],
      June: [['Name'], ['Juni']],
    });
    expect(await preview(sheets, {}, 'shipper')).toMatchObject({
      sheets: ['Cover', 'May', 'June'],
      sheet: 'May',
    });
    expect((await preview(sheets, { sheet: 'june' }, 'shipper')).rows).toEqual([{ Name: 'Juni' }]);
  });
});

const compound = (name) =>
  Buffer.concat([Buffer.from('d0cf11e0a1b11ae1', 'hex'), Buffer.from(name, 'utf16le')]);

async function bomb() {
  const bytes = await workbookOf({ Data: [['Name']] });
  bytes.writeUInt32LE(3 * 2 ** 30, bytes.lastIndexOf('PK\x01\x02') + 24);
  return bytes;
}

test.each([
  ['an old workbook', () => compound('Workbook'), 415, /old \.xls.*\.xlsx or CSV/],
  ['a protected workbook', () => compound('EncryptedPackage'), 415, /password.*save it as/],
  ['a PDF', () => '%PDF-1.7', 415, /PDF.*\.xlsx or CSV/],
  ['a web page named .xls', () => '<html><table>', 415, /save it as \.xlsx or CSV/],
  ['another zip', () => zipped({ mimetype: 'ods' }), 415, /save it as \.xlsx or CSV/],
  ['half a workbook', async () => (await workbookOf({ Data: [['Name']] })).subarray(0, 300), 400, /damaged/],
  ['an open quote', () => 'Name\nSatu\n"Dua\nTiga\n', 400, /row 3/],
  ['only spaces', () => ' \n\n', 400, /no rows/],
  ['a workbook that unpacks to gigabytes', bomb, 413, /200 MiB/],
  ['too many rows', () => `Name\n${'x\n'.repeat(100_001)}`, 413, /100,000 rows/],
  [
    'too many rows in a workbook',
    () => workbookOf({ Data: Array(100_002).fill(['x']) }),
    413,
    /100,000 rows/,
  ],
  ['too many columns', () => `Name,Code\n${'x,'.repeat(2000)}`, 413, /1,000 columns/],
])('%s is refused with what to do', async (_name, make, status, message) => {
  expect(await importFile(server.admin, 'port', await make())).toMatchObject({
    status,
    message: expect.stringMatching(message),
  });
});
