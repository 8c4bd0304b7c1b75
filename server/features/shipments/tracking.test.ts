import { beforeAll, expect, test } from 'vitest';
import { addStatus, createParties, createShipment, keyOf } from '../../testing/shipments';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const track = (id, match = 0) => server.visitor.get('public/tracking', { id, match });
const publish = (input) => createShipment(server.admin, { is_publish: 1, ...input });
let shipment, evidence;

beforeAll(async () => {
  shipment = await publish({
    ...(await createParties(server.admin, 'A')),
    bl: 'MAEU203176301',
    invoices: ['INV/001/I/2026'],
  });
  evidence = await server.admin.upload('transaction_status', 'secret-scan.pdf', '%PDF');
  await addStatus(server.admin, shipment, 'Departed', '2026-01-05T14:30', {
    port_id: 1,
    evidences: [{ file: evidence.file_name }],
  });
});

test('the public answer is the specified shape and nothing more', async () => {
  expect(await track('MAEU203176301')).toMatchObject({
    status: 200,
    message: 'Shippment berhasil ditemukan',
  });
  expect((await track('MAEU203176301')).data).toEqual({
    invoices: [{ invoice: 'INV/001/I/2026' }],
    bl: 'MAEU203176301',
    shipper_name: 'PT Kopi Nusa A',
    consignee_name: 'Toko Makmur A',
    consignee_address: 'Jl. Merdeka 1 A',
    shippment_method_name: null,
    etd: '2026-01-05',
    eta: '2026-01-19',
    cargo_type_name: 'General',
    remark: null,
    time_zone: 'Asia/Jakarta',
    ...{
      origin_port_name: null,
      destination_port_name: null,
      carrier: null,
      vessel: null,
      voyage: null,
      containers: [],
    },
    ...{ has_map: 0, language: 'en' },
    steps_to_come: [
      { step: 'arrival', status: 'Arrived' },
      { step: 'delivery', status: 'Delivered' },
    ],
    ...{ first_eta: '2026-01-19', eta_history: [], arrived_on: null, progress: 0.92 },
    summary: { kind: 'overdue', day: '2026-01-19', days_late: 0, reason: null, progress: 0.92 },
    details: [],
    ref: expect.any(String),
    status_histories: [
      {
        id: expect.any(Number),
        status: 'Departed',
        color: '#0b63ce',
        remark: null,
        date: '2026-01-05T14:30:00+07:00',
        time_zone: 'Asia/Jakarta',
        port_name: 'Tanjung Priok',
        shippment_detail_name: null,
        consignee_address: null,
        total_evidence: 1,
        is_expected: 0,
        details: [],
      },
    ],
    matches: [
      {
        bl: 'MAEU203176301',
        etd: '2026-01-05',
        eta: '2026-01-19',
        status: 'Departed',
        number: 'MAEU203176301',
        ref: expect.any(String),
      },
    ],
  });
});

test.each([
  ' maeu 203 176 301 ',
  'Maeu203176301',
  'MAEU-203176301',
  'ＭＡＥＵ２０３１７６３０１',
  'INV/001/I/2026',
  'inv 001 i 2026',
])('%j finds it', async (id) => {
  expect((await track(id)).data.bl).toBe('MAEU203176301');
});

test.each(['MAEU2031', '176301', 'INV/001', '%', 'MAEU%', '_____________', 'TRA0001', '1'])(
  '%j finds nothing',
  async (id) => {
    expect(await track(id)).toMatchObject({ status: 404, message: 'Shipping Not Found', data: null });
  },
);

test.each([
  '-',
  'TBA',
  'tbc',
  'N/A',
  'na',
  'DIRECT BL',
  'Menyusul',
  '000',
  '"',
  'idem',
  'B/L menyusul',
  'TBA/TBC',
  'NO INVOICE',
  'Belum terbit',
])('the placeholder %j finds nothing, as a B/L, an invoice or a container', async (number) => {
  await publish({ bl: number, invoices: [number], containers: [{ number }] });
  expect((await track(number)).status).toBe(404);
});

// What is typed; the published numbers, oldest first; the unpublished ones; and what is found, in its order.
test.each([
  ['020 8114074 3', ['020-81140743'], [], ['020-81140743']],
  ['02081140744', ['020-81140744'], [], ['020-81140744']],
  ['020-81140745', ['02081140745'], [], ['02081140745']],
  ['A/1/12/2026', ['A/11/2/2026'], [], []],
  ['B/1/12/2026', ['B/11/2/2026'], ['B/1/12/2026'], []],
  ['C-1-12-2026', ['C1122026'], ['C/1/12/2026'], []],
  ['INV-900', ['INV-900', 'inv 900'], [], ['INV-900', 'inv 900']],
  ['Inv-901', ['INV-901', 'inv 901'], [], ['INV-901', 'inv 901']],
  ['INV-902', ['inv 902'], ['INV-902'], []],
  ['Inv-903', ['inv 903'], ['INV-903'], []],
  ['INV-904', ['INV-904'], ['inv 904', 'INV-904'], ['INV-904']],
  ['MAEU777001', ['777001'], ['MAEU777001'], []],
  ['maeu 777 002', ['777002'], ['MAEU777002'], []],
  ['777003', ['MAEU777003'], ['777003'], []],
  ['777004', ['MAEU777004'], [], ['MAEU777004']],
  ['MAEU 77-7005', ['777-005'], [], []],
  ['77-7006', ['MAEU 777-006'], [], []],
  ['MAEU000000', ['000000'], [], []],
])('%j among %j, with %j unpublished, finds %j', async (typed, published, unpublished, found) => {
  for (const bl of published) await publish({ bl });
  for (const bl of unpublished) await createShipment(server.admin, { bl });
  expect((await track(typed)).data?.matches.map(({ number }) => number) ?? []).toEqual(found);
});

test('an unpublished shipment is exactly like one that does not exist, while staff can still see it', async () => {
  const hidden = await createShipment(server.admin, { bl: 'HIDDEN1', invoices: ['INV/001/I/2026'] });
  const { headers, ...answer } = await track('HIDDEN1');
  expect(await track('NEVER1')).toMatchObject(answer);
  expect((await track('INV/001/I/2026')).data.matches).toHaveLength(1);
  expect((await server.admin.read('transaction/detail', { id: hidden.id })).bl).toBe('HIDDEN1');
  expect((await server.visitor.get('transaction/detail', { id: hidden.id })).status).toBe(401);
});

test('an invoice on several shipments lists them newest first, and match chooses', async () => {
  await publish({ bl: 'MIDDLE', etd: '2026-01-02', invoices: ['SPLIT-1', 'SPLIT-1'] });
  await publish({ bl: 'NEWEST', etd: '2026-01-03', invoices: ['SPLIT-1'] });
  await publish({ bl: 'OLDEST', etd: '2026-01-01', invoices: ['SPLIT-1'] });

  const { data } = await track('SPLIT-1');
  expect([data.bl, data.matches.map(({ bl }) => bl)]).toEqual(['NEWEST', ['NEWEST', 'MIDDLE', 'OLDEST']]);
  expect((await track('SPLIT-1', 1)).data.bl).toBe('MIDDLE');
  expect((await track('SPLIT-1', 3)).status).toBe(404);
});

test('a ref keeps meaning its shipment when a newer one arrives, and never means another', async () => {
  const older = await publish({ bl: 'OLDER', etd: '2026-01-01', invoices: ['KEPT-1'] });
  await publish({ bl: 'NEWER', etd: '2026-01-02', invoices: ['KEPT-1'] });
  const { ref } = (await track('KEPT-1')).data.matches[1];
  const chosen = (id = 'KEPT-1') => server.visitor.get('public/tracking', { id, ref });

  await publish({ bl: 'NEWEST OF ALL', etd: '2026-01-03', invoices: ['KEPT-1'] });
  expect((await chosen()).data).toMatchObject({ bl: 'OLDER', ref });
  expect((await chosen('MAEU203176301')).status).toBe(404);
  await server.admin.update('transaction', older.id, { publish: 0 });
  expect((await chosen()).status).toBe(404);
});

test('an exact number wins over one that differs in its separators', async () => {
  await publish({ bl: 'DECEMBER', invoices: ['INV/1/12/2026'] });
  await publish({ bl: 'FEBRUARY', invoices: ['INV/11/2/2026'] });
  expect((await track('INV/1/12/2026')).data.matches.map(({ bl }) => bl)).toEqual(['DECEMBER']);
  expect((await track('INV1122026')).data.matches).toHaveLength(2);
});

test('a changed number is found at once, and the old one is not', async () => {
  const { id } = await publish({ bl: 'TYPO1', invoices: ['TYPO2'] });
  await server.admin.update('transaction', id, { bl: 'RIGHT1', invoices: ['RIGHT2'] });
  const answers = await Promise.all(['TYPO1', 'TYPO2', 'right1', 'right2'].map((number) => track(number)));
  expect(answers.map(({ status }) => status)).toEqual([404, 404, 200, 200]);
});

test('no number is a 400 that asks for one', async () => {
  expect(await track(' ')).toMatchObject({ status: 400, message: 'Masukan Invoice atau BL Number' });
});

test.each([
  ['misses', { RATE_LIMIT_TRACKING_MISSES: '3' }, 'GUESS', 404],
  ['look-ups', { RATE_LIMIT_TRACKING: '3' }, 'REAL1', 200],
])(
  'past the limit of %s, an address is told to wait, whatever it claims to be',
  async (_limit, limits, id, status) => {
    const limited = await ownServer({ env: { RATE_LIMITS: 'on', ...limits } });
    await createShipment(limited.admin, { bl: 'REAL1', is_publish: 1 });
    for (let n = 0; n < 3; n++)
      expect((await limited.visitor.get('public/tracking', { id })).status).toBe(status);

    const refused = await limited.visitor.call('GET', 'public/tracking?id=REAL1', undefined, {
      'x-forwarded-for': '203.0.113.9',
    });
    expect(refused).toMatchObject({
      status: 429,
      message: expect.stringContaining('Too many tracking look-ups'),
    });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
  },
);

test("a neighbour's misses block no private link, and wrong links are limited by themselves", async () => {
  const { admin, visitor } = await ownServer({
    env: { RATE_LIMITS: 'on', RATE_LIMIT_TRACKING_MISSES: '2', RATE_LIMIT_TRACKING: '5' },
  });
  const key = keyOf(await createShipment(admin, { is_publish: 1 }));
  const statuses = [];
  for (const query of [...Array(6).fill({ id: 'GUESS' }), ...Array(3).fill({ key: 'wrong' }), { key }])
    statuses.push((await visitor.get('public/tracking', query)).status);
  expect(statuses).toEqual([404, 404, 429, 429, 429, 429, 404, 404, 429, 200]);
});
