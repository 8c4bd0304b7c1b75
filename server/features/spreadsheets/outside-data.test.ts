import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { describe, expect, test } from 'vitest';
import { commit, importFile } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const FOLDER = process.env.OUTSIDE_DATA ?? '';
const read = (...path) => readFileSync(join(FOLDER, ...path));
const filesIn = (folder, ending) =>
  FOLDER ? readdirSync(join(FOLDER, folder)).filter((name) => name.endsWith(ending)) : ['none'];

describe.skipIf(!FOLDER)('files from outside', () => {
  const server = sharedServer();
  const preview = async (...path) =>
    (await importFile(server.admin, 'transaction', read(...path), { create_missing: true })).data;

  test.each(['clean.csv', 'excel-indonesia.csv', 'unicode-text.txt', 'month-first.csv', 'workbook.xlsx'])(
    '%s holds the three shipments',
    async (name) => {
      const { admin } = await ownServer();
      expect(await commit(admin, 'transaction', read('shipments', name))).toMatchObject({
        created: 3,
        errors: [],
        warnings: [],
      });
      expect(await admin.read('transaction')).toMatchObject([
        {
          bl: 'TDGJKT9C1001',
          invoices: [{ invoice: 'INV/001/I/2026' }, { invoice: 'INV/002/I/2026' }],
          consignee_name: 'Café Étoile SARL',
          etd: '2026-04-13',
          eta: '2026-06-05',
          remark: 'Shipper’s load – keep dry',
        },
        {
          bl: '0062655779',
          invoices: [{ invoice: '00367901234567890323' }],
          consignee_address_name: 'Hafenweg 3\nHamburg',
          eta: '2026-10-02',
          remark: null,
        },
        {
          bl: '020-81140743',
          shippment_method_name: 'Air',
          etd: '2026-11-06',
          remark: '=2 pallets; "fragile"',
        },
      ]);
    },
  );

  test('ambiguous dates are asked about, and bad rows are named', async () => {
    expect((await preview('shipments', 'ambiguous-dates.csv')).errors).toMatchObject([
      { message: expect.stringMatching(/03\/04\/2026.*day first or month first/) },
    ]);
    expect((await preview('shipments', 'two-bad-rows.csv')).errors).toMatchObject([
      { row: 3, column: 'BL Number' },
      { row: 4, column: 'ETD' },
    ]);
  });

  test('the supply chain records become 1,120 shipments, and each number tracks to just those that have it', async () => {
    const { admin, visitor } = await ownServer();
    const day = 'Scheduled Delivery Date';
    const options = {
      mapping: {
        bl: 'ASN/DN #',
        invoices: 'PO / SO #',
        shipper: 'Vendor',
        consignee: 'Country',
        consignee_address: 'Country',
        shippment_method: 'Shipment Mode',
        cargo_type: 'Product Group',
        etd: day,
        eta: day,
      },
      defaults: { publish: 1 },
    };
    const file = read('scms', 'first-1500-rows.csv');
    expect(await commit(admin, 'transaction', file, options)).toMatchObject({ created: 1120, errors: [] });
    expect(await commit(admin, 'transaction', file, options)).toMatchObject({ unchanged: 1120, errors: [] });
    expect(await admin.read('shipper')).toHaveLength(45);
    expect(await visitor.read('public/tracking', { id: 'asn 8' })).toMatchObject({
      consignee_name: "Côte d'Ivoire",
      eta: '2006-06-02',
    });
    expect((await visitor.read('public/tracking', { id: 'SCMS-23500' })).matches).toHaveLength(6);

    // Read by another library, the file says which B/L each number belongs to.
    const holders = new Map();
    for (const row of parse(file, { bom: true, columns: true })) {
      const bl = row['ASN/DN #'];
      for (const number of [bl, row['PO / SO #']]) holders.set(number, new Set(holders.get(number)).add(bl));
    }
    for (const [id, numbers] of holders) {
      const { matches } = await visitor.read('public/tracking', { id });
      expect([id, matches.map(({ bl }) => bl).sort()]).toEqual([id, [...numbers].sort()]);
    }
  }, 120_000);

  test('the UN/LOCODE list has 27,539 codes, 745 of them Indonesian', async () => {
    const list = read('un-locode', filesIn('un-locode', '.csv')[0]);
    const count = async (options) => {
      const { created, updated, unchanged, errors } = await commit(server.admin, 'port', list, options);
      return [created + updated + unchanged, errors];
    };
    expect(await count({ countries: ['ID'] })).toEqual([745, []]);
    expect(await count({})).toEqual([27_539, []]);
  });

  test.each(filesIn('csv-spectrum', '.csv'))('%s reads as its JSON', async (name) => {
    expect((await preview('csv-spectrum', name)).rows).toEqual(
      JSON.parse(String(read('csv-spectrum', name.replace('.csv', '.json')))),
    );
  });

  const SHOWN = {
    'date_1904.xlsx': '2021-01-01',
    'dates-1900-LibreOffice.xlsx': '2000-01-01',
    'deaths.xlsx': '"Name":"David Bowie"',
    'errors.xlsx': '#NAME?',
    'header-row.xlsx': '"Column A":"1"',
    'inlineStr.xlsx': '"ID":"RQ11610"',
    'iris-google-doc.xlsx': '"Sepal.Length":"5.1"',
    'merge_cells.xlsx': 'Chunk Merged',
    'missing-first-column.xlsx': '{"1":"2","(A)":""}',
    'richtext-coloured.xlsx': 'tvalrval1rval2',
    'vietnamese-utf8.xlsx': 'BÙN SÉT',
    'has_x000D_.xlsx': 'ABC DEF',
    'big-texty-numbers-xlsx.xlsx': '"number":"2147483648"',
    'los-angeles-arrests-xlsx.xlsx': '1985-02-25',
  };

  test.each(filesIn('xlsx', '.xlsx'))('%s opens as a spreadsheet shows it', async (name) => {
    const { columns, rows } = await preview('xlsx', name);
    expect(JSON.stringify([columns, rows])).toContain(SHOWN[name]);
  });
});
