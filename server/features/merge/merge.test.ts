import fc from 'fast-check';
import { sql } from 'kysely';
import { afterAll, describe, expect, test } from 'vitest';
import { displayId } from '../../../contract/display-id';
import { defineResource, money, reference, references, rows, text } from '../../../resources/define';
import { recordsOf } from '../../testing/contents';
import { mailbox } from '../../testing/mailbox';
import { deleteAndRestore } from '../../testing/history';
import { addStatus, createShipment, keyOf } from '../../testing/shipments';
import { commit, csvOf, importShipments, shipmentRow } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const rate = defineResource({
  name: 'rate',
  label: 'Rate',
  idPrefix: 'RT',
  fields: {
    name: text({ label: 'Name' }),
    from_id: reference('port', { label: 'From' }),
    to_id: reference('port', { label: 'To' }),
    price: money({ label: 'Price', currency: 'IDR' }),
    ports: references('port', { label: 'Ports' }),
    stops: rows({ label: 'Stops', fields: { port_id: reference('port', { label: 'Port' }) }, max: 5 }),
    follows_id: reference('rate', { label: 'Follows' }),
  },
  unique: [['from_id', 'to_id']],
});
// No mail is due within a test, so the outbox shows what would be sent.
const box = mailbox();
const env = await box.start();
afterAll(() => box.stop());
const server = sharedServer({
  resources: [rate],
  env,
});
const create = (api, input) => server.admin.create(api, input);
const show = (api, { id }) => server.admin.read(`${api}/show/${id}`);
const merge = (api, keep, others, client = server.admin) =>
  client.post(`${api}/merge`, { keep: keep.id, ids: others.map(({ id }) => id) });

describe('two consignees', () => {
  let count = 0;
  async function twoConsignees() {
    const kept = await create('consignee', { name: `Toko Asli ${++count}`, notify_emails: 'a@example.com' });
    const duplicate = await create('consignee', {
      name: `Tk. Ganda ${count}`,
      phone: '0811 2345 678',
      notify_emails: 'b@example.com',
    });
    const addressOf = ({ id }, address) => create('consignee_address', { consignee_id: id, address });
    const addresses = [
      await addressOf(kept, 'Jl. Sama 1'),
      await addressOf(duplicate, 'JL SAMA 1'),
      await addressOf(duplicate, 'Jl. Lain 2'),
    ];
    const ship = ({ id }) =>
      createShipment(server.admin, { consignee: duplicate.id, consignee_address: id, publish: 1 });
    return { kept, duplicate, addresses, shipments: [await ship(addresses[1]), await ship(addresses[2])] };
  }

  test('are previewed without a change, and then merged as previewed', async () => {
    const { kept, duplicate, addresses, shipments } = await twoConsignees();
    const before = await recordsOf(server.haluan);
    const preview = await server.admin.read('consignee/merge_preview', { keep: kept.id, ids: duplicate.id });
    expect(await recordsOf(server.haluan)).toEqual(before);
    expect(preview).toMatchObject({
      moved: expect.arrayContaining([{ resource: 'transaction', label: 'Transaction', count: 2 }]),
      folded: [{ resource: 'consignee_address', count: 1 }],
      taken: [{ value: '0811 2345 678' }, { value: 'a@example.com, b@example.com' }],
    });

    expect((await merge('consignee', kept, [kept, duplicate])).data).toEqual(preview);
    expect(await show('consignee', kept)).toMatchObject({
      name: kept.name,
      phone: '0811 2345 678',
      total_address: 2,
    });
    expect(await Promise.all(shipments.map((each) => show('transaction', each)))).toMatchObject([
      { consignee_id: kept.id, consignee_address_id: addresses[0].id },
      { consignee_id: kept.id, consignee_address_id: addresses[2].id },
    ]);
    expect((await merge('consignee', kept, [duplicate])).status).toBe(404);
  });

  test('keep their private links, send no mail, and are in the history', async () => {
    const { kept, duplicate, shipments } = await twoConsignees();
    await merge('consignee', kept, [duplicate]);
    expect((await server.visitor.read('public/tracking', { key: keyOf(shipments[1]) })).consignee_name).toBe(
      kept.name,
    );
    expect(await server.haluan.database.db.selectFrom('outbox').selectAll().execute()).toEqual([]);
    const latest = async (resource, { id }) =>
      (await server.admin.read('audit/datatables', { resource, record_id: id })).result[0];
    expect(await latest('consignee', kept)).toMatchObject({
      action: 'merge',
      changes: { duplicates: { from: expect.stringContaining(duplicate.name) } },
    });
    expect((await latest('transaction', shipments[1])).changes.consignee_id).toMatchObject({
      from_name: duplicate.name,
      to_name: kept.name,
    });
    // A form that was open meanwhile must not bring the duplicate back.
    expect(
      (await server.admin.post(`transaction/update/${shipments[1].id}`, { version: 1, remark: 'x' })).status,
    ).toBe(409);
  });

  test('do not come apart again when the same sheet is imported, even after a second merge', async () => {
    const file = csvOf(shipmentRow({ Consignee: 'Nama Lama' }));
    const { shipment } = await importShipments(server.admin, file);
    const [second, third] = [
      await create('consignee', { name: 'Kedua' }),
      await create('consignee', { name: 'Ketiga' }),
    ];
    await merge('consignee', second, [{ id: shipment.consignee_id }]);
    await merge('consignee', third, [second]);
    expect(await importShipments(server.admin, file)).toMatchObject({
      unchanged: 1,
      created: 0,
      missing: [],
    });
  });

  test('keep an address active if either was, and a shipment that was deleted before comes back to the kept one', async () => {
    const { kept, duplicate, addresses, shipments } = await twoConsignees();
    await server.admin.update('consignee_address', addresses[0].id, { status: 0 });
    await deleteAndRestore(server.admin, 'transaction', shipments[0].id, () =>
      merge('consignee', kept, [duplicate]),
    );
    expect((await show('consignee_address', addresses[0])).status).toBe(1);
    expect(await show('transaction', shipments[0])).toMatchObject({
      consignee_id: kept.id,
      consignee_address_id: addresses[0].id,
    });
  });

  test('name the shipments that then have one B/L', async () => {
    const rows = ['Ejaan Satu', 'Ejaan Dua'].map((Consignee) => shipmentRow({ HBL: 'TWICE-1', Consignee }));
    const [one, two] = (await importShipments(server.admin, csvOf(...rows))).shipments;
    const { data } = await merge('consignee', { id: one.consignee_id }, [{ id: two.consignee_id }]);
    expect(data.repeated).toEqual([
      { label: 'Transaction', value: [one, two].map(({ id }) => displayId('TRA', id)).join(', ') },
    ]);
  });

  test('need the permissions to update and to delete, and no others', async () => {
    const { kept, duplicate } = await twoConsignees();
    for (const permission of ['update consignee', 'delete consignee'])
      expect((await merge('consignee', kept, [duplicate], await server.staff([permission]))).status).toBe(
        403,
      );
    const allowed = await server.staff(['update consignee', 'delete consignee']);
    expect((await merge('consignee', kept, [duplicate], allowed)).status).toBe(200);
  });

  test('are merged before their addresses, and one is not merged with itself', async () => {
    const { kept, addresses } = await twoConsignees();
    expect((await merge('consignee_address', addresses[0], [addresses[1]])).message).toMatch(
      /different records of Consignee/,
    );
    expect((await merge('consignee', kept, [kept])).status).toBe(422);
  });
});

test.each(['user', 'role', 'permission', 'transaction', 'setting'])('%s has no merge', async (api) => {
  expect((await merge(api, { id: 1 }, [{ id: 2 }])).status).toBe(404);
});

test.each([
  ['shipper', 'Name\nPT Kilo Satu\nKilo One Ltd'],
  ['port', 'Name,Code\nKendari,IDKDI\nBungkutoko,IDBKT'],
])('the list that made a duplicate %s does not make it again', async (api, file) => {
  await commit(server.admin, api, file);
  const [duplicate, kept] = (await server.admin.read(api)).sort((a, b) => b.id - a.id);
  await merge(api, kept, [duplicate]);
  expect(await commit(server.admin, api, file)).toMatchObject({
    created: 0,
    updated: 0,
    warnings: [{ row: 3, message: expect.stringContaining('was merged into') }],
  });
});

test("merged statuses fold their details, and the shipments' progress follows the kept one", async () => {
  const kept = await server.admin.named('shippment_status', 'Delivered');
  const duplicate = await create('shippment_status', { name: 'Sudah Sampai', color: '#112233' });
  const detail = (status) =>
    create('shippment_detail', { shippment_status_id: status.id, name: 'Diterima Satpam' });
  const [keptDetail, duplicateDetail] = [await detail(kept), await detail(duplicate)];
  const shipment = await createShipment(server.admin);
  const status = await addStatus(server.admin, shipment, 'Sudah Sampai', '2026-01-20', {
    shippment_detail_id: duplicateDetail.id,
  });

  expect((await merge('shippment_status', kept, [duplicate])).data.dropped).toContainEqual(
    expect.objectContaining({ value: '#112233' }),
  );
  expect(await show('transaction_status', status)).toMatchObject({
    shippment_status_id: kept.id,
    shippment_detail_id: keptDetail.id,
  });
  expect(await show('transaction', shipment)).toMatchObject({
    current_status_id: kept.id,
    closed_on: '2026-01-20',
  });
});

describe("a maintainer's own resource", () => {
  const ports = (...names) => Promise.all(names.map((name) => create('port', { name })));

  test('follows a merged port in its lists, and the kept port takes over the code', async () => {
    const [kept] = await ports('Cirebon');
    const duplicate = await create('port', { name: 'Cirebon Port', code: 'IDCBN' });
    const made = await create('rate', { ports: [kept.id, duplicate.id], stops: [{ port_id: duplicate.id }] });
    await merge('port', kept, [duplicate]);
    expect(await show('rate', made)).toMatchObject({
      ports: [{ id: kept.id }],
      stops: [{ port_id: kept.id }],
    });
    expect((await show('port', kept)).code).toBe('IDCBN');
  });

  test('loses no price: two rates that would become one must agree first', async () => {
    const [kept, duplicate, to] = await ports('Dumai', 'Dumay', 'Medan');
    await create('rate', { from_id: kept.id, to_id: to.id, price: 100 });
    const other = await create('rate', { from_id: duplicate.id, to_id: to.id, price: 200 });
    expect(await merge('port', kept, [duplicate])).toMatchObject({
      status: 409,
      message: expect.stringContaining('differ in Price'),
    });
    await server.admin.update('rate', other.id, { price: 100 });
    expect((await merge('port', kept, [duplicate])).data.folded).toMatchObject([
      { resource: 'rate', count: 1 },
    ]);
  });

  test('never comes to refer to itself', async () => {
    const first = await create('rate', { name: 'First' });
    const second = await create('rate', { name: 'Second', follows_id: first.id });
    expect((await merge('rate', second, [first])).status).toBe(409);
    expect((await merge('rate', first, [second])).status).toBe(200);
    expect((await show('rate', first)).follows_id).toBeNull();
  });
});

test('any merges leave no reference behind, and every shipment whole', async () => {
  const { admin, haluan } = await ownServer();
  const { tables } = haluan.records.reader;
  const select = async (query) => (await query.execute(haluan.database.db)).rows;
  const some = (word) => fc.integer({ min: 1, max: 4 }).map((number) => `${word} ${number}`);
  const cells = fc.record({
    Shipper: some('PT'),
    Consignee: some('Toko'),
    Address: some('Jl.'),
    'Cargo Type': some('Muatan'),
    POL: some('Pelabuhan'),
    POD: some('Pelabuhan'),
    Status: fc.constantFrom('Booked', 'Departed', 'Arrived'),
  });
  const step = fc.record({
    api: fc.constantFrom('shipper', 'consignee', 'cargo_type', 'port'),
    picks: fc.uniqueArray(fc.nat(3), { minLength: 2 }),
  });
  let merged = 0;

  async function check(sheet, steps) {
    await importShipments(admin, csvOf(...sheet.map((each) => shipmentRow(each))));
    const total = (await admin.read('transaction')).length;
    for (const { api, picks } of steps) {
      const latest = (await admin.read(api)).map(({ id }) => id).sort((a, b) => b - a);
      const [keep, ...ids] = picks.flatMap((at) => latest[at] ?? []);
      if (ids.length === 0) continue;
      expect((await admin.post(`${api}/merge`, { keep, ids })).status).toBe(200);
      merged++;
    }
    for (const { name, columns } of tables) {
      for (const { name: column, target } of columns.filter((each) => each.target)) {
        const dangling = sql`select id from ${sql.id(name)} where ${sql.id(column)} > 0 and ${sql.id(column)} not in (select id from ${sql.id(target)})`;
        expect(await select(dangling), `${name}.${column}`).toEqual([]);
      }
    }
    const atOwnAddress = sql`select t.id from "transaction" t
      join consignee_address a on a.id = t.consignee_address_id and a.consignee_id = t.consignee_id
      where origin_port_id is not null and destination_port_id is not null and current_status_id is not null`;
    expect(await select(atOwnAddress)).toHaveLength(total);
    expect(
      await select(
        sql`select address from consignee_address group by consignee_id, address having count(*) > 1`,
      ),
    ).toEqual([]);
  }
  const sheets = fc.array(cells, { minLength: 4, maxLength: 8 });
  await fc.assert(fc.asyncProperty(sheets, fc.array(step, { minLength: 1, maxLength: 4 }), check), {
    seed: 18,
    endOnFailure: true,
    numRuns: 12,
  });
  expect(merged).toBeGreaterThan(10);
}, 120_000);
