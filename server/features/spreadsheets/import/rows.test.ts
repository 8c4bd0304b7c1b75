import { describe, expect, test } from 'vitest';
import {
  boxesOf,
  csvOf,
  gridOf,
  importShipments,
  invoicesOf,
  shipmentRow,
  struckCell,
  workbookOf,
} from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const run = (content, options?) => importShipments(server.admin, content, options);
const [A, B, C] = ['HLNU1000012', 'HLNU1000028', 'HLNU1000033'];
const book = (rows, options?) => workbookOf({ Jobs: gridOf(...rows) }, options);
const struckRow = (row) =>
  Object.fromEntries(Object.entries(row).map(([key, text]) => [key, struckCell(text)]));

describe('ditto marks', () => {
  test.each(['"', "''", '〃', '-"-', 'sda', 'S.D.A.', 'Idem'])(
    '%s is the cell above, through several rows',
    async (mark) => {
      const dittos = () => shipmentRow({ Shipper: mark, ETA: mark, Vessel: mark });
      const { shipments } = await run(
        csvOf(shipmentRow({ Shipper: 'CV Ditto', Vessel: 'KM Satu' }), dittos(), dittos()),
      );
      expect(shipments).toMatchObject(
        Array(3).fill({ shipper_name: 'CV Ditto', eta: '2026-09-14', vessel: 'KM Satu' }),
      );
    },
  );

  test('under one that stands for nothing become no name', async () => {
    const file = csvOf(shipmentRow({ Shipper: 'sda' }), shipmentRow({ Shipper: 'sda' }));
    expect(await run(file, { skip_invalid: true })).toMatchObject({ created: 0, invalid: 2 });
  });

  test('for the B/L make one shipment, and in the first row are an error', async () => {
    const { shipments } = await run(
      csvOf(shipmentRow({ Invoice: 'D-1' }), shipmentRow({ HBL: '"', Invoice: 'D-2' })),
    );
    expect(shipments.map(invoicesOf)).toEqual([['D-1', 'D-2']]);
    expect((await run(csvOf(shipmentRow({ Vessel: 'sda' })))).refused).toMatch(
      /^2: sda stands for the cell above/,
    );
  });
});

describe('a row that continues the one above', () => {
  test('adds its container and invoice, with the size of the first', async () => {
    const file = csvOf(
      shipmentRow({ HBL: '', Invoice: 'C-1', Container: A, Size: '40HC', Weight: '100' }),
      { Container: B, Weight: '250' },
      { Invoice: 'C-2', Container: C },
      shipmentRow({ Invoice: 'C-3' }),
    );
    const { shipments, warned } = await run(file);
    expect(shipments.map(invoicesOf)).toEqual([['C-1', 'C-2'], ['C-3']]);
    expect(boxesOf(shipments[0])).toEqual([A, B, C].map((number) => `${number} 40HC`));
    expect([shipments[0].weight_kg, warned]).toEqual(['350.00', expect.stringContaining('added up')]);
    expect(await run(file)).toMatchObject({ unchanged: 2 });
  });

  test('is not a row of totals, and a first weight that may be the total is asked about', async () => {
    const head = () => shipmentRow({ Invoice: 'T-1', Container: A, Weight: '2500' });
    const totals = { Invoice: '2 INV', Container: '2x40HC', Weight: '3500' };
    for (const row of [{ HBL: 'TOTAL NOVEMBER', ...totals }, totals, { Invoice: 'WEEK 46' }]) {
      const { shipment } = await run(csvOf(head(), row), { skip_invalid: true });
      expect([shipment.weight_kg, shipment.equipment, ...invoicesOf(shipment)]).toEqual([
        '2500.00',
        null,
        'T-1',
      ]);
    }
    const parts = [B, C].map((Container) => ({ Container, Weight: '1250' }));
    expect((await run(csvOf(head(), ...parts))).refused).toMatch(/Is it the total/);
  });

  test('is skipped with it, and never joins the row before that', async () => {
    const file = csvOf(shipmentRow({ Container: A }), shipmentRow({ ETA: 'soon', Container: B }), {
      Container: C,
    });
    const { shipments, invalid } = await run(file, { skip_invalid: true });
    expect([shipments.map(boxesOf), invalid]).toEqual([[[A]], 2]);
  });

  test.each(['1', '1 container', 'Total 1', 'Dicetak 12/08/2026'])(
    'is not a footer such as %j',
    async (Container) => {
      const { shipment, warned } = await run(csvOf(shipmentRow({ Container: A }), { Container }));
      expect([boxesOf(shipment), warned]).toEqual([[A], expect.stringContaining('a title or a note')]);
    },
  );
});

describe('what the eye does not see', () => {
  const before = '<cols><col min="8" max="8" hidden="1"/></cols>';

  test('a hidden column is left out unless it is chosen for this very file', async () => {
    const file = () => book([shipmentRow({ Notes: 'margin 12%' })], { before });
    expect(await run(file(), { include_hidden: true })).toMatchObject({
      shipment: { remark: null },
      warnings: [{ column: 'Notes' }],
    });
    expect((await run(file(), { mapping: { remark: 'Notes' } })).shipment.remark).toBe('margin 12%');
    expect((await run(file())).shipment.remark).toBeNull();
  });

  test('hidden rows are left out with the rows that continue them, unless asked for', async () => {
    const file = book([shipmentRow({ Container: A }), shipmentRow({ Container: B }), { Container: C }], {
      hidden: [3],
    });
    const report = await run(file);
    expect(report).toMatchObject({ hidden_rows: 2, warnings: [{ row: 3, option: 'include_hidden' }] });
    expect(report.shipments.map(boxesOf)).toEqual([[A]]);
    expect((await run(file, { include_hidden: true })).shipments.map(boxesOf)).toEqual([[B, C]]);
  });

  test("hiding some of a shipment's rows does not lower its weight", async () => {
    const rows = [
      shipmentRow({ Container: A, Weight: '100' }),
      { Container: B, Weight: '200' },
      { Container: C, Weight: '400' },
    ];
    expect((await run(book(rows))).shipment.weight_kg).toBe('700.00');
    for (const hidden of [[3], [3, 4]])
      expect(await run(book(rows, { hidden }))).toMatchObject({
        unchanged: 1,
        warned: expect.stringContaining('stays as it is'),
      });
  });

  test('a struck row is left out although its remark is not struck, and so is a struck container', async () => {
    const rows = [
      shipmentRow({ Container: A }),
      { Container: struckCell(B) },
      { Container: C },
      { ...struckRow(shipmentRow()), Remark: 'BATAL' },
    ];
    const { shipments, warnings } = await run(book(rows));
    expect(shipments.map(boxesOf)).toEqual([[A, C]]);
    expect(warnings.filter(({ message }) => /struck/.test(message))).toMatchObject([{ row: 3 }, { row: 5 }]);
  });

  test('struck text is left out of its cell, whether the cell or only the run has that font', async () => {
    const runs = (style, first, second) => ({
      xml: `s="${style}" t="inlineStr"><is><r>${first}<t>Lama</t></r><r>${second}<t> / Baru</t></r></is>`,
    });
    const row = shipmentRow({
      Vessel: runs(0, '<rPr><strike/></rPr>', ''),
      Carrier: runs(8, '', '<rPr><strike val="false"/></rPr>'),
      Voyage: struckCell('012S'),
    });
    expect((await run(book([row]))).shipment).toMatchObject({
      vessel: 'Baru',
      carrier: 'Baru',
      voyage: null,
    });
  });
});
