import { describe, expect, test } from 'vitest';
import {
  boxesOf,
  commit,
  csvOf,
  exportFile,
  gridOf,
  importShipments,
  invoicesOf,
  numberCell,
  shipmentRow,
  workbookOf,
} from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const run = (content, options?) => importShipments(server.admin, content, options);
const one = (cells, options?) => run(csvOf(shipmentRow(cells)), options);
const [A, B, C] = ['HLNU1000012', 'HLNU1000028', 'HLNU1000033'];

describe('dates', () => {
  test.each([
    'Sep 28-30',
    'Sep 28 - 30',
    'Sep 28–30',
    '28-30 Sep',
    '28-30 Sep 2026',
    '28-30/09/2026',
    '3-5/10',
    '28-30',
    '3-5',
    '28 Sep - 30',
    '28 Sep - 02 Oct',
    '28 s/d 30 Sep',
    '2026-09-28 ~ 2026-09-30',
  ])('the range %s is refused', async (ETA) =>
    expect((await one({ ETA }, { year: 2026 })).refused).toMatch(/^2: ETA .* looks like a range/),
  );

  test.each([
    ['17-Aug', '14 September', '2026-08-17', '2026-09-14'],
    ['28/12', '15/01', '2026-12-28', '2027-01-15'],
    ['Dec 28', '15 Jan 2026', '2025-12-28', '2026-01-15'],
    ['28 Des 2024', '15 Jan', '2024-12-28', '2025-01-15'],
    ['20 Des 2027', '29 Feb', '2027-12-20', '2028-02-29'],
  ])('%s to %s, with the year 2026, is %s to %s', async (ETD, ETA, etd, eta) => {
    expect((await one({ ETD, ETA }, { year: 2026 })).shipment).toMatchObject({ etd, eta });
  });

  test('the year is asked for once, and a slip of a few days does not become a voyage of a year', async () => {
    const file = csvOf(shipmentRow({ ETD: '17 Aug', ETA: '14 Aug' }), shipmentRow({ ETD: '18 Aug' }));
    expect(await run(file)).toMatchObject({
      blocked: true,
      needs_year: true,
      errors: [{ row: 2, option: 'year' }],
    });
    expect((await run(file, { year: 2026 })).refused).toMatch(/^2: .*before ETD/);
  });

  test('a sheet without years that runs over the new year gets a warning', async () => {
    const file = csvOf(
      shipmentRow({ ETD: '20 Dec', ETA: '30 Dec' }),
      shipmentRow({ ETD: '3 Jan', ETA: '20 Jan' }),
    );
    expect((await run(file, { year: 2026 })).warned).toMatch(/^3: .*over the new year/);
  });

  test('an unlikely voyage or year is stored with a warning', async () => {
    expect(await one({ ETD: '2025-08-17' })).toMatchObject({
      created: 1,
      warned: expect.stringMatching(/393 days after/),
    });
    expect((await one({ ETD: '2062-08-17', ETA: '2062-09-14' })).warned).toMatch(
      /^2: The year 2062 is unlikely[^\n]*$/,
    );
  });
});

describe('a cell without a value', () => {
  test.each(['TBA', 'tbc', 'N/A', '-', 'menyusul', '?'])(
    'such as %s is empty in any optional column',
    async (text) => {
      const { shipment } = await one({
        LFD: text,
        Vessel: text,
        POL: text,
        MBL: text,
        Weight: text,
        Invoice: text,
        Direction: text,
      });
      expect(shipment).toMatchObject({
        last_free_day: null,
        vessel: null,
        origin_port_id: null,
        master_bl: null,
        weight_kg: null,
        invoices: [],
        direction: null,
      });
    },
  );

  test.each(['0', '00/01/1900', '1/0/1900', '00-Jan-00', '30/12/1899'])(
    "such as a formula's %s is no date",
    async (LFD) => {
      expect((await one({ LFD })).shipment.last_free_day).toBeNull();
    },
  );

  test("such as a workbook formula's 0 is empty, but a typed 0 is an amount", async () => {
    const zero = { xml: '><f>Z1</f><v>0</v>' };
    const row = shipmentRow({
      Vessel: zero,
      Remark: zero,
      LFD: { xml: 's="1"><f>Z1</f><v>0</v>' },
      Packages: numberCell(0),
    });
    expect((await run(workbookOf({ Jobs: gridOf(row) }))).shipment).toMatchObject({
      vessel: null,
      remark: null,
      last_free_day: null,
      packages: 0,
    });
  });

  test('becomes no name, unless staff keep a record of that name', async () => {
    expect((await one({ Shipper: 'TBA' })).refused).toBe('2: Shipper is required.');
    const { id } = await server.admin.create('shipper', { name: 'TBC' });
    expect((await one({ Shipper: 'TBC' })).shipment.shipper_id).toBe(id);
  });

  test.each(['WAITING BL', 'TBA (DRAFT)', 'Menunggu'])(
    'such as the B/L %s merges no shipments',
    async (HBL) => {
      const { shipments } = await run(
        csvOf(...['A', 'B'].map((each) => shipmentRow({ HBL, Invoice: `${HBL[0]}1${each}` }))),
      );
      expect(shipments.map(({ bl }) => bl)).toEqual([null, null]);
    },
  );

  test('is suspected in any other word that joins two sailings', async () => {
    const rows = ['2026-08-01', '2026-08-02'].map((ETD) => shipmentRow({ HBL: 'NANTI', ETD }));
    expect((await run(csvOf(...rows))).refused).toMatch(/^3: Row 2 has the same word/);
  });

  test('is kept in a remark, and LCL is equipment', async () => {
    expect((await one({ Remark: 'menyusul', Equipment: 'LCL' })).shipment).toMatchObject({
      remark: 'menyusul',
      equipment: 'LCL',
    });
  });
});

describe('several values in a cell', () => {
  test.each([
    ['INV-101 / INV-102', 'INV-101|INV-102'],
    ['INV-101/ INV-102 dan INV-103', 'INV-101|INV-102|INV-103'],
    ['INV-101&INV-102', 'INV-101|INV-102'],
    ['INV-101 INV-102', 'INV-101|INV-102'],
    ['INV-101、INV-102', 'INV-101|INV-102'],
    ['101,102', '101|102'],
    ['INV-11+INV-12', 'INV-11|INV-12'],
    ['INV/001/I/2026', 'INV/001/I/2026'],
    ['INV / 001 / I / 2026', 'INV / 001 / I / 2026'],
    ['P&G 2026 001', 'P&G 2026 001'],
    ['"INV-1 / 2"', 'INV-1 / 2'],
  ])('the invoices %s are %s', async (Invoice, expected) => {
    const { shipment, warnings } = await one({ Invoice });
    expect([invoicesOf(shipment).join('|'), warnings]).toEqual([expected, []]);
  });

  test('the report shows how each list was read, and warns of a doubtful one', async () => {
    const { lists, warned, shipments } = await run(
      csvOf(shipmentRow({ Invoice: '1,250/INV/2026' }), shipmentRow({ Invoice: 'INV-7 / 1008' })),
    );
    expect(shipments.map(invoicesOf)).toEqual([['1,250/INV/2026'], ['INV-7', '1008']]);
    expect(lists).toEqual([{ row: 3, column: 'Invoice', text: 'INV-7 / 1008', values: ['INV-7', '1008'] }]);
    expect(warned).toMatch(/^2: .*as \[1,250\/INV\/2026]\..*\n3: .*as \[INV-7], \[1008]/);
  });

  test.each([
    ['1,250/INV/2026, 1,251/INV/2026', '1,250/INV/2026|1,251/INV/2026'],
    ['INV/1,250/2026', 'INV/1,250/2026'],
    ['INV 001 / 2026', 'INV 001 / 2026'],
    ['12 / 2026', '12 / 2026'],
    ['0123/KN-EXP/ X/2026', '0123/KN-EXP/ X/2026'],
    ['26001 26002', '26001 26002'],
    ['INV-31/INV-32', 'INV-31/INV-32'],
    ['INV-21 / TBA', 'INV-21'],
  ])('the invoices %s are %s, with a warning', async (Invoice, expected) => {
    const { shipment, warnings } = await one({ Invoice });
    expect([invoicesOf(shipment).join('|'), warnings.length]).toEqual([expected, 1]);
  });

  test('an invoice that looks like two survives an export and an import', async () => {
    const { shipment } = await one({ Invoice: '"A1 / B2", "C3 & D4"' });
    const exported = String(await exportFile(server.admin, 'transaction', { ids: shipment.id }));
    await commit(server.admin, 'transaction', exported.replace('D4', 'D5'));
    expect(invoicesOf(await server.admin.read(`transaction/show/${shipment.id}`))).toEqual([
      'A1 / B2',
      'C3 & D5',
    ]);
  });

  test.each([
    [{ Container: `${A}/${B} ${C}` }, [A, B, C], null],
    [{ Container: 'HLNU 100001-2 / HLNU 100002-8' }, ['HLNU 100001-2', 'HLNU 100002-8'], null],
    [{ Container: `${A} (40HC), ${B}/20'` }, [`${A} 40HC`, `${B} 20'`], null],
    [{ Container: `${A} / 40HC\n${B} / 20GP` }, [`${A} 40HC`, `${B} 20GP`], null],
    [{ Container: `2x40HC: ${A}, ${B}` }, [`${A} 40HC`, `${B} 40HC`], null],
    [{ Container: `${A}, ${B}`, Size: '40HC' }, [`${A} 40HC`, `${B} 40HC`], null],
    [{ Container: `${A}, ${B}`, Size: '20GP, 40HC' }, [`${A} 20GP`, `${B} 40HC`], null],
    [{ Container: `${A}, ${B}`, Size: '1x20GP + 1x40HC' }, [`${A} 20GP`, `${B} 40HC`], null],
    [{ Container: `${A}, TBA`, Size: '2x40HC' }, [`${A} 40HC`], null],
    [{ Container: `40HC ${A} 20GP ${B}` }, [`${A} 40HC`, `${B} 20GP`], null],
    [{ Container: `${A}, ${B}`, Size: '20GP 40HC' }, [`${A} 20GP`, `${B} 40HC`], null],
    [{ Container: `${A}, ${B}`, Seal: 'ID 12345' }, [`${A} ID 12345`, B], null],
    [{ Container: A, Size: '3x40HC' }, [`${A} 40HC`], '3x40HC'],
    [{ Container: A, Size: '1x20GP + 2x40HC' }, [A], '1x20GP + 2x40HC'],
    [{ Container: "1x20' + 2x40HC" }, [], "1x20' + 2x40HC"],
    [{ Container: 'TBA', Size: '2 x 40 HC' }, [], '2 x 40 HC'],
    [{ Container: A, Seal: 'S1, S2' }, [`${A} S1, S2`], null],
    [{ Container: `${A}/${B}`, Seal: 'S1/S2' }, [`${A} S1`, `${B} S2`], null],
  ])('%j gives the containers %j and the booking %j', async (cells, boxes, equipment) => {
    const { shipment, refused } = await one(cells);
    expect([refused, boxesOf(shipment), shipment.equipment]).toEqual(['', boxes, equipment]);
  });

  test.each([
    [{ Container: `${A}/SEAL998877` }, /more than container numbers/],
    [{ Container: `${A}, ${B}`, Seal: 'S1, S2, S3' }, /more seals/],
    [{ HBL: 'HLN9001 & HLN9002' }, /several numbers/],
    [{ HBL: 'HLN9001/HLN9002' }, /several numbers/],
  ])('%j is refused', async (cells, message) => expect((await one(cells)).refused).toMatch(message));

  test('units and short words are read', async () => {
    const { shipment } = await one({ Pkgs: '1,200 CTNS', Volume: '28.5 M3', Direction: 'IMP' });
    expect(shipment).toMatchObject({
      packages: 1200,
      package_unit: 'CTNS',
      volume_cbm: '28.500',
      direction: 'import',
    });
  });
});
