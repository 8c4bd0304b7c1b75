import fc from 'fast-check';
import { afterAll, describe, expect, onTestFinished, test, vi } from 'vitest';
import { DAY_MS } from '../../../clock';
import { recordsOf } from '../../../testing/contents';
import { mailbox } from '../../../testing/mailbox';
import { addStatus, keyOf } from '../../../testing/shipments';
import {
  commit,
  csvOf,
  exportFile,
  importShipments,
  rowsOfCsv,
  shipmentRow,
} from '../../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../../testing/test-server';
import { forgetOldImports } from './forget';

// No mail is due within a test, so the outbox shows what would be sent.
const box = mailbox();
const env = await box.start();
afterAll(() => box.stop());
const server = sharedServer({ env });
const run = (...rows) => importShipments(server.admin, csvOf(...rows));
const undo = ({ import_id }, client = server.admin) => client.post(`import/undo/${import_id}`);
const show = ({ id }) => server.admin.get(`transaction/show/${id}`);
const historyOf = async (action) => (await server.admin.read('audit/datatables', { action })).result;

test('what an import made goes, with the names that it created, and History offers that once', async () => {
  const before = await recordsOf(server.haluan);
  const report = await run(
    shipmentRow({ Shipper: 'PT Sekali', Status: 'Booked' }),
    shipmentRow({ Consignee: 'Toko Sekali' }),
  );
  expect(await historyOf('import')).toMatchObject([
    { id: report.import_id, undoable: true, changes: { created: { to: 2 } } },
  ]);

  expect((await undo(report)).data).toEqual({ undone: 2, kept: [], also_kept: [] });
  expect(await recordsOf(server.haluan)).toEqual(before);
  expect([await historyOf('import'), await historyOf('undo_import')]).toMatchObject([
    [{ undoable: false }],
    [{ user_name: 'Administrator' }],
  ]);
  expect(await undo(report)).toMatchObject({ status: 409, message: 'This import has already been undone.' });
});

test('what it changed returns, with the ETA history and the private link, and nobody is mailed', async () => {
  const { shipment } = await run(shipmentRow({ Publish: 'yes', Email: 'customer@example.com' }));
  const before = await server.admin.update('transaction', shipment.id, {
    eta: '2026-09-16',
    eta_reason: 'Weather',
    notify: 0,
  });
  const report = await run({ HBL: shipment.bl, Shipper: 'CV Salah', ETA: '2026-10-30', Status: 'Departed' });
  expect((await server.visitor.get('public/tracking', { key: keyOf(before) })).status).toBe(404);

  expect((await undo(report)).data).toMatchObject({ undone: 1, kept: [] });
  const { data } = await show(shipment);
  expect(data).toEqual({ ...before, version: data.version, updated_at: data.updated_at });
  expect((await server.visitor.get('public/tracking', { key: keyOf(before) })).status).toBe(200);
  expect(await server.haluan.database.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
});

describe('a row that was touched since', () => {
  test.each([
    [
      'edited',
      ({ id }) => server.admin.update('transaction', id, { remark: 'mine' }),
      /Administrator changed it on/,
    ],
    [
      'given a status',
      (shipment) => addStatus(server.admin, shipment, 'Departed', '2026-08-18'),
      /also delete its Transaction Status/,
    ],
    [
      'given a note',
      ({ id }) => server.admin.create('transaction_note', { transaction_id: id, text: 'x' }),
      /also delete its Staff Note/,
    ],
    [
      'given a new link',
      ({ id }) => server.admin.post(`transaction/revoke_link/${id}`),
      /as its history shows/,
    ],
    [
      'edited in its imported status',
      async (shipment) =>
        server.admin.update('transaction_status', (await show(shipment)).data.status_histories[0].id, {
          remark: 'x',
        }),
      /changed its Transaction Status/,
    ],
  ])('by being %s is kept whole and listed, with its new shipper', async (what, touch, reason) => {
    const report = await run(
      shipmentRow({ Shipper: `PT ${what}`, Status: 'Booked', 'Status Date': '2026-08-01' }),
      shipmentRow(),
    );
    const [touched, other] = report.shipments;
    await touch(touched);
    const { data: before } = await show(touched);

    const { data } = await undo(report);
    expect(data).toMatchObject({
      undone: 1,
      kept: [{ id: touched.id, reason: expect.stringMatching(reason) }],
    });
    expect(data.also_kept).toContainEqual({
      id: touched.shipper_id,
      resource: 'shipper',
      reason: expect.stringContaining('TRA'),
    });
    expect([(await show(touched)).data, (await show(other)).status]).toEqual([before, 404]);
  });

  test('by a later import can be undone once that one is', async () => {
    const first = await run(shipmentRow());
    const second = await run({ HBL: first.shipment.bl, Vessel: 'KM Dua' });
    expect((await undo(first)).data).toMatchObject({ undone: 0, kept: [{ id: first.shipment.id }] });
    expect((await undo(second)).data.undone).toBe(1);
    expect((await undo(first)).data).toMatchObject({ undone: 1, kept: [] });
  });

  test('by being deleted stays deleted', async () => {
    const { shipment } = await run(shipmentRow());
    const report = await run(shipmentRow({ HBL: shipment.bl, Vessel: 'KM Hilang' }), shipmentRow());
    for (const { id } of [shipment, report.shipment]) await server.admin.delete(`transaction/delete/${id}`);
    expect((await undo(report)).data).toMatchObject({
      undone: 1,
      kept: [{ id: shipment.id, reason: expect.stringContaining('deleted') }],
    });
  });
});

test('a record that an older one was merged into is kept', async () => {
  const older = await server.admin.create('shipper', { name: 'Lebih Tua' });
  const report = await commit(server.admin, 'shipper', 'Name\nPT Penerus');
  const { id } = await server.admin.named('shipper', 'PT Penerus');
  await server.admin.post('shipper/merge', { keep: id, ids: [older.id] });
  expect((await undo(report)).data).toMatchObject({ undone: 0, kept: [{ id }] });
});

test('a row whose former value is gone is kept, and the rows beside it return', async () => {
  const { shipments } = await run(shipmentRow({ Shipper: 'PT Bubar' }), shipmentRow());
  const report = await run(...shipments.map(({ bl }) => ({ HBL: bl, Shipper: 'PT Pengganti' })));
  await server.admin.delete(`shipper/delete/${shipments[0].shipper_id}`);
  expect((await undo(report)).data).toMatchObject({
    undone: 1,
    kept: [{ id: shipments[0].id, reason: expect.stringContaining('no longer be stored') }],
  });
  expect((await show(shipments[1])).data.shipper_name).toBe('PT Kopi Nusa');
});

test('it needs the permission to delete what was made, and to update what was changed', async () => {
  const made = await run(shipmentRow({ Shipper: 'PT Izin' }));
  const changed = await run({ HBL: made.shipment.bl, Vessel: 'KM Izin' });
  const [updater, deleter] = [
    await server.staff(['update transaction']),
    await server.staff(['delete transaction']),
  ];
  expect([(await undo(made, updater)).status, (await undo(changed, deleter)).status]).toEqual([403, 403]);
  expect((await undo(changed, updater)).data.undone).toBe(1);
  expect((await undo(made, deleter)).data).toMatchObject({ undone: 1, also_kept: [{ resource: 'shipper' }] });
});

test('an imported user returns to what they were, and stays active', async () => {
  const { user } = await server.staff([], 'Sri');
  await undo(await commit(server.admin, 'user', `Username,Name\n${user.username},Bukan Sri`));
  expect(await server.admin.read(`user/show/${user.id}`)).toMatchObject({
    name: user.name,
    status: 1,
    version: 3,
  });
});

test('after 30 days it is refused, and its former values are erased', async () => {
  const { admin, haluan, signIn } = await ownServer();
  const report = await commit(admin, 'shipper', 'Name\nPT Lama');
  vi.useFakeTimers({ toFake: ['Date'], now: Date.now() + 31 * DAY_MS });
  onTestFinished(() => void vi.useRealTimers());
  expect(await undo(report, await signIn('admin'))).toMatchObject({
    status: 409,
    message: expect.stringContaining('30 days'),
  });
  await forgetOldImports(haluan.database);
  expect(await haluan.database.db.selectFrom('import_change').selectAll().execute()).toEqual([]);
});

test('any imports, undone from the last to the first, leave every row as it was', async () => {
  const { admin, haluan } = await ownServer();
  const oneOf = (...values) => fc.constantFrom(...values);
  const row = fc.record({
    HBL: oneOf('B1', 'B2', 'B3', 'B4', 'B5', ''),
    Invoice: oneOf('I1', 'I2', 'I1 / I3', 'I4'),
    Shipper: oneOf('PT Satu', 'PT Dua', 'CV Tiga'),
    Consignee: oneOf('Toko A', 'Toko A', 'Toko B'),
    Address: oneOf('Jl. 1', 'Jl. 2', 'Jl. 3'),
    'Cargo Type': oneOf('General', 'Kopi'),
    ETD: oneOf('2026-07-01', '2026-08-17'),
    ETA: oneOf('2026-09-14', '2026-09-20', '2026-10-01', 'soon'),
    MBL: oneOf('', 'M1'),
    Container: oneOf('', 'HLNU1000012', 'HLNU1000012/HLNU1000028'),
    Size: oneOf('', '40HC', '2x20GP'),
    POD: oneOf('', 'Surabaya', 'Pelabuhan Baru'),
    PO: oneOf('', 'PO-1'),
    Weight: oneOf('', '12.5'),
    Publish: oneOf('', 'yes', 'no'),
    Status: oneOf('', 'Departed', 'Arrived', 'Cancelled'),
    'Status Date': oneOf('2026-08-18', '2026-09-15'),
  });
  const sheet = fc.array(row, { minLength: 1, maxLength: 6 });
  const store = (rows) => commit(admin, 'transaction', csvOf(...rows), { skip_invalid: true });
  await store(fc.sample(row, { seed: 1, numRuns: 4 }));
  const counts = { created: 0, updated: 0 };

  const check = async (sheets, edit) => {
    const steps = [];
    const [exported] = rowsOfCsv(await exportFile(admin, 'transaction'));
    for (const rows of [[{ ...exported, ...edit }], ...sheets])
      steps.unshift({ before: await recordsOf(haluan), report: await store(rows) });
    for (const { before, report } of steps) {
      const { created, updated } = report;
      expect((await undo(report, admin)).data).toEqual({
        undone: created + updated,
        kept: [],
        also_kept: [],
      });
      expect(await recordsOf(haluan)).toEqual(before);
      Object.assign(counts, { created: counts.created + created, updated: counts.updated + updated });
    }
  };
  const edit = fc.record({
    Invoices: oneOf('', 'I9'),
    Containers: oneOf('', 'HLNU1000033'),
    Remark: oneOf('', 'x'),
  });
  await fc.assert(fc.asyncProperty(fc.array(sheet, { minLength: 1, maxLength: 3 }), edit, check), {
    seed: 18,
    endOnFailure: true,
    numRuns: 15,
  });
  expect(Math.min(counts.created, counts.updated)).toBeGreaterThan(20);
}, 120_000);
