import { describe, expect, test } from 'vitest';
import { addStatus, createShipment, keyOf, setSetting } from '../../testing/shipments';
import { commit, exportFile, HEADINGS } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ship = (input) => createShipment(server.admin, { publish: 1, ...input });
const track = (query) => server.visitor.get('public/tracking', query);
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);

describe('a visitor', () => {
  test("tracks by a B/L with or without its carrier's prefix, but not by the master B/L", async () => {
    await ship({ bl: 'MAEU203176301', master_bl: 'COSU6265577920' });
    await ship({ bl: '9988776655' });
    expect((await track({ id: '203176301' })).data.bl).toBe('MAEU203176301');
    expect((await track({ id: 'oolu 9988776655' })).data.bl).toBe('9988776655');
    for (const id of ['COSU6265577920', '6265577920', 'COSU203176301'])
      expect((await track({ id })).status).toBe(404);
  });

  test("sees by a container's number the route, dates and statuses, and nothing of the customer", async () => {
    const containers = [{ number: 'CSQU3054383', seal: 'SECRET seal' }];
    const shipment = await ship({
      bl: 'SECRET-BL',
      invoices: ['SECRET-INV'],
      remark: 'SECRET',
      containers,
      origin_port_id: 1,
      vessel: 'Bahari',
    });
    await server.admin.update('transaction', shipment.id, { eta: '2026-01-25', eta_reason: 'SECRET reason' });
    await addStatus(server.admin, shipment, 'On Delivery', '2026-01-25T10:00', {
      remark: 'SECRET',
      consignee_address_id: shipment.consignee_address_id,
    });

    const { data } = await track({ id: 'csqu 305438-3' });
    expect(data).toMatchObject({
      withheld: 'container',
      origin_port_name: 'Tanjung Priok',
      vessel: 'Bahari',
      eta: '2026-01-25',
      progress: 1,
      status_histories: [{ status: 'On Delivery' }],
    });
    expect(JSON.stringify(data)).not.toMatch(/SECRET|Kopi|Toko|Merdeka/);
  });

  test("sees a status in its port's zone", async () => {
    const shipment = await ship({ bl: 'ZONED' });
    await addStatus(server.admin, shipment, 'Arrived', '2026-01-19T10:00+09:00', {
      port_id: (await server.admin.named('port', 'Ambon')).id,
    });
    expect((await track({ id: 'ZONED' })).data.status_histories).toMatchObject([
      { time_zone: 'Asia/Jayapura' },
    ]);
  });
});

test('a shipment keeps its first ETA, and each change with its reason', async () => {
  const shipment = await ship({ bl: 'LATE' });
  await server.admin.update('transaction', shipment.id, { eta: '2026-01-22', eta_reason: 'Rolled' });
  await server.admin.update('transaction', shipment.id, {
    eta: '2026-01-22',
    remark: 'Same',
    eta_reason: 'Ignored',
    first_eta: '2020-01-01',
  });
  await server.admin.update('transaction', shipment.id, { eta: '2026-01-21' });
  const history = [
    { from: '2026-01-22', to: '2026-01-21', reason: null },
    { from: '2026-01-19', to: '2026-01-22', reason: 'Rolled' },
  ];
  for (const seen of [await show(shipment), (await track({ id: 'LATE' })).data])
    expect(seen).toMatchObject({ first_eta: '2026-01-19', eta_history: history });
});

describe('the private link', () => {
  test('offers the shared files and nothing internal, until it is revoked or unpublished', async () => {
    const shipment = await ship({
      bl: 'LINKED',
      internal_note: 'SECRET',
      notify_emails: ['secret@example.com'],
      master_bl: 'SECRET',
    });
    const [shared, kept] = [
      await server.admin.upload('transaction_status', 'pod.txt', 'signed'),
      await server.admin.upload('transaction_status', 'secret.txt', 'x'),
    ];
    await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00', {
      evidences: [{ file: shared.file_name, shared: 1 }, { file: kept.file_name }],
    });
    const key = keyOf(shipment);
    const download = ({ file_name }) =>
      server.visitor.raw('GET', `public/tracking/file?key=${key}&file=${file_name}`);

    const [byLink, byNumber] = [await track({ key }), await track({ id: 'LINKED' })];
    expect(byLink.data.status_histories[0].files).toEqual([{ file: shared.file_name, name: 'pod.txt' }]);
    expect(JSON.stringify([byLink, byNumber])).not.toMatch(/secret/i);
    expect(JSON.stringify(byNumber)).not.toContain(shared.file_name);
    expect([await (await download(shared)).text(), (await download(kept)).status]).toEqual(['signed', 404]);
    expect(String(await exportFile(server.admin, 'transaction')) + server.logLines.join()).not.toContain(key);

    const fresh = keyOf((await server.admin.post(`transaction/revoke_link/${shipment.id}`)).data);
    expect([
      (await track({ key })).status,
      (await download(shared)).status,
      (await track({ key: fresh })).status,
    ]).toEqual([404, 404, 200]);
    expect(
      (await server.admin.update('transaction', shipment.id, { publish: 0, version: 1 })).share_url,
    ).toBeNull();
    expect((await track({ key: fresh })).status).toBe(404);
  });

  test('alone has the names once a setting hides them from a look-up by number', async () => {
    const { admin, visitor } = await ownServer();
    const shipment = await createShipment(admin, { bl: 'HIDDEN', remark: 'Fragile', publish: 1 });
    await setSetting(admin, 'tracking_hides_names', 'on');
    expect(JSON.stringify(await visitor.read('public/tracking', { id: 'HIDDEN' }))).not.toMatch(
      /Fragile|Kopi|Toko|Merdeka/,
    );
    expect(await visitor.read('public/tracking', { key: keyOf(shipment) })).toMatchObject({
      remark: 'Fragile',
    });
  });
});

describe('many at once', () => {
  const two = async () => [await ship({ vessel: 'Bahari' }), await ship({ etd: '2026-01-18' })];
  const bulk = (call, shipments, body, client = server.admin) =>
    client.post(`transaction/${call}`, { ids: shipments.map(({ id }) => id), ...body });

  test('get a delivery status, each at its own address', async () => {
    const shipments = await two();
    await bulk('bulk_status', shipments, {
      shippment_status_id: (await server.admin.named('shippment_status', 'Delivered')).id,
      date: '2026-01-20T09:00',
    });
    for (const shipment of shipments) {
      expect(await show(shipment)).toMatchObject({
        closed_on: '2026-01-20',
        status_histories: [{ consignee_address: shipment.consignee_address_name }],
      });
    }
  });

  test('get a new ETA, all or none', async () => {
    const shipments = await two();
    expect(await bulk('bulk_eta', shipments, { eta: '2026-01-10' })).toMatchObject({
      status: 422,
      data: { eta: expect.stringMatching(/^TRA\d+: ETA cannot/) },
    });
    expect((await bulk('bulk_eta', [...shipments, { id: 999_999 }], { eta: '2026-02-10' })).status).toBe(404);
    expect(await show(shipments[0])).toMatchObject({ version: 1 });
    await bulk('bulk_eta', shipments, {
      eta: '2026-02-10',
      eta_reason: 'Rolled',
      vessel: '',
      voyage: '012S',
    });
    expect(await show(shipments[0])).toMatchObject({
      eta: '2026-02-10',
      vessel: 'Bahari',
      voyage: '012S',
      eta_history: [{ reason: 'Rolled' }],
    });
  });

  test('are published by whoever may update them, a thousand at most', async () => {
    const shipments = await two();
    expect(
      (await bulk('bulk_publish', shipments, { publish: 0 }, await server.staff(['view transaction'])))
        .status,
    ).toBe(403);
    expect((await bulk('bulk_publish', Array(1001).fill(shipments[0]), { publish: 0 })).data.ids).toContain(
      '1,000',
    );
    await bulk('bulk_publish', shipments, { publish: 0 });
    expect(await show(shipments[1])).toMatchObject({ is_publish: 0 });
  });
});

test('an import gathers containers from the rows of a shipment, and warns of a wrong check digit', async () => {
  const line = 'BOXES,,Kopi,Toko,Jl. Satu,General,2026-04-13,2026-06-05,SGSIN';
  const report = await commit(
    server.admin,
    'transaction',
    `${HEADINGS},POL,No Container,Size,Seal\n${line},TEXU3070079,40HC,S1\n${line},MSCU1234567,20GP,`,
  );
  expect(report.warnings).toMatchObject([
    { row: 3, column: 'No Container', message: expect.stringContaining('check digit') },
  ]);
  expect(await server.admin.read('transaction', { search: 'mscu1234567' })).toMatchObject([
    {
      origin_port_name: 'Singapore',
      containers: [
        { number: 'TEXU3070079', size_type: '40HC', seal: 'S1' },
        { size_type: '20GP', seal: null },
      ],
    },
  ]);
});

test('the search over everything finds only what the caller may view', async () => {
  await ship({ bl: 'KALIMAS-1' });
  await server.admin.create('shipper', { name: 'PT Kalimas' });
  const found = async (client) =>
    (await client.read('search', { q: 'kalimas' }))
      .map(({ resource, title }) => `${resource} ${title}`)
      .sort();
  expect(await found(server.admin)).toEqual(['shipper PT Kalimas', 'transaction KALIMAS-1']);
  expect(await found(await server.staff(['view shipper']))).toEqual(['shipper PT Kalimas']);
});
