import { describe, expect, test } from 'vitest';
import {
  commit,
  csvOf,
  exportFile,
  importShipments,
  invoicesOf,
  rowsOfCsv,
  shipmentRow,
} from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const run = (content, options?) => importShipments(server.admin, content, options);
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);
const exportedRow = async ({ id }) =>
  rowsOfCsv(await exportFile(server.admin, 'transaction', { ids: id }))[0];
const newShipment = async (cells = {}) => (await run(csvOf(shipmentRow(cells)))).shipment;

describe('a B/L that is filled in later', () => {
  test('goes to the shipment that was stored without one', async () => {
    const shipment = await newShipment({ HBL: 'TBA', Invoice: 'L-1' });
    const file = csvOf(shipmentRow({ HBL: 'LATE-1', Invoice: 'L-1' }));
    expect(await run(file)).toMatchObject({
      created: 0,
      changes: [{ row: 2, field: 'bl', from: null, to: 'LATE-1' }],
    });
    expect((await show(shipment)).bl).toBe('LATE-1');
    expect(await run(file)).toMatchObject({ unchanged: 1, warnings: [] });
  });

  test('of an invoice that left in two parts makes one more shipment', async () => {
    await newShipment({ HBL: '', Invoice: 'L-2' });
    const parts = ['LATE-2A', 'LATE-2B'].map((HBL) => shipmentRow({ HBL, Invoice: 'L-2' }));
    expect(await run(csvOf(...parts))).toMatchObject({ created: 1, updated: 1, errors: [] });
  });

  test('for each of two invoices leaves each invoice on one shipment', async () => {
    const first = await newShipment({ HBL: '', Invoice: 'L-4 / L-5' });
    const { shipment } = await run(
      csvOf(...[4, 5].map((n) => shipmentRow({ HBL: `LATE-${n}`, Invoice: `L-${n}` }))),
    );
    expect([invoicesOf(await show(first)), invoicesOf(shipment)]).toEqual([['L-4'], ['L-5']]);
  });

  test('leaves alone a shipment that the sheet still lists without one', async () => {
    await newShipment({ HBL: '', Invoice: 'L-3' });
    const rows = ['LATE-3', ''].map((HBL) => shipmentRow({ HBL, Invoice: 'L-3' }));
    expect(await run(csvOf(...rows))).toMatchObject({ created: 1, unchanged: 1, errors: [] });
  });
});

test('the preview has the old and the new value of every change', async () => {
  const { bl, id } = await newShipment({ Invoice: 'P-1', Vessel: 'KM Lama' });
  const row = shipmentRow({
    HBL: bl,
    Shipper: 'CV Lain',
    ETA: '2026-09-20',
    Invoice: 'P-2',
    Vessel: 'KM Lama',
    Status: 'Departed',
  });
  const { changes, change_count, import_id } = await run(csvOf(row), { commit: false });
  expect([change_count, import_id, changes[0].record]).toEqual([
    4,
    null,
    `TRA${String(id).padStart(4, '0')}`,
  ]);
  expect(changes.map(({ field, from, to }) => [field, from, to])).toEqual([
    ['shipper_id', 'PT Kopi Nusa', 'CV Lain'],
    ['eta', '2026-09-14', '2026-09-20'],
    ['invoices', 'P-1', 'P-1, P-2'],
    ['status_id', null, 'Departed'],
  ]);
});

describe('an exported row', () => {
  const ANOTHER = {
    'B/L Number': 'COPY-1',
    Invoices: 'COPY-INV',
    Consignee: 'Toko Lain',
    'Consignee Address': 'Jl. Lain',
  };

  test('that is copied, or typed over, with its ID is an error that says to clear the ID', async () => {
    const shipment = await newShipment({ Invoice: 'OWN-1' });
    const row = await exportedRow(shipment);
    const copy = { ...row, ...ANOTHER };
    expect((await run(csvOf(row, copy))).refused).toMatch(/^3: Row 2 has this ID too.*clear its ID/);
    expect((await run(csvOf(copy, row))).refused).toMatch(/clear its ID/);
    expect((await run(csvOf(copy))).refused).toMatch(/clear the ID/);
    const next = { ...row, 'B/L Number': 'NEXT-1', Invoices: 'NEXT-INV', ETD: '2026-09-01' };
    expect((await run(csvOf(next))).refused).toMatch(/clear the ID/);
    expect(invoicesOf(await show(shipment))).toEqual(['OWN-1']);
    expect(await run(csvOf(row, { ...copy, ID: '' }))).toMatchObject({ created: 1, unchanged: 1 });
  });

  test('may be repeated for another invoice', async () => {
    const shipment = await newShipment({ Invoice: 'OWN-2' });
    const row = await exportedRow(shipment);
    await run(csvOf(row, { ...row, Invoices: 'OWN-3' }));
    expect(invoicesOf(await show(shipment))).toEqual(['OWN-2', 'OWN-3']);
  });

  test('can be corrected and imported again and again, also after an undo', async () => {
    const shipment = await newShipment();
    const row = await exportedRow(shipment);
    for (const Remark of ['tpyo', 'typo']) await run(csvOf({ ...row, Remark }));
    const { import_id } = await run(csvOf({ ...row, Remark: 'wrong' }));
    await server.admin.post(`import/undo/${import_id}`);
    expect(await run(csvOf({ ...row, Remark: 'right' }))).toMatchObject({
      changes: [{ from: 'typo', to: 'right' }],
    });
  });

  test.each([
    [
      'a change in the form',
      (shipment) => server.admin.update('transaction', shipment.id, { vessel: 'KM Form' }),
    ],
    ['another sheet', ({ bl }) => run(csvOf({ HBL: bl, Vessel: 'KM Sheet' }))],
    ['a newer export', async (shipment) => run(csvOf({ ...(await exportedRow(shipment)), Voyage: '1N' }))],
    [
      "a colleague's import of a newer export",
      async (shipment) => {
        const colleague = await server.staff(['create transaction', 'update transaction']);
        await commit(colleague, 'transaction', csvOf({ ...(await exportedRow(shipment)), Voyage: '2N' }));
      },
    ],
  ])('does not overwrite %s that came in between', async (_what, change) => {
    const shipment = await newShipment();
    const row = await exportedRow(shipment);
    await run(csvOf({ ...row, Remark: 'first' }));
    await change(shipment);
    expect((await run(csvOf({ ...row, Remark: 'second' }))).refused).toMatch(/after this file was exported/);
  });

  test("does not overwrite a colleague's import of the same export", async () => {
    const row = await exportedRow(await newShipment());
    await commit(
      await server.staff(['create transaction', 'update transaction']),
      'transaction',
      csvOf({ ...row, Remark: 'theirs' }),
    );
    expect((await run(csvOf({ ...row, Remark: 'mine' }))).refused).toMatch(/after this file was exported/);
  });
});
