import { beforeAll, expect, test } from 'vitest';
import { addStatus } from '../../testing/shipments';
import { rowsOfCsv } from '../../testing/spreadsheets';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const PERIOD = { start_date: '2026-01-10', end_date: '2026-03-31' };
const [PRIOK, SURABAYA, SINGAPORE] = [1, 2, 16];

const box = (number, size_type) => ({ number, size_type });
const EXPORT = {
  shipper: 'Kopi',
  consignee: 'Straits',
  origin_port_id: PRIOK,
  destination_port_id: SINGAPORE,
  method: 'Sea FCL',
};
const HOUSE = {
  ...{
    direction: 'import',
    shipper: 'Lanhai',
    origin_port_id: SINGAPORE,
    destination_port_id: SURABAYA,
    method: 'Sea LCL',
  },
  ...{
    master_bl: 'MAEU1',
    containers: [box('CSQU3054383', '40HC')],
    etd: '2026-02-10',
    eta: '2026-02-20',
    desk: true,
  },
};

/** `arrived` is a status's time. `later` is an ETA that is given after the shipment was entered. */
const SHIPMENTS = [
  // 1: arrives on the planned day, late in the evening.
  {
    ...EXPORT,
    etd: '2026-01-10',
    eta: '2026-01-15',
    arrived: '2026-01-15T23:30',
    weight_kg: 1000.1,
    volume_cbm: 10.001,
    containers: [box('A', '20GP')],
  },
  // 2: arrives on its new ETA, which is later than planned.
  {
    ...EXPORT,
    etd: '2026-01-31',
    eta: '2026-02-05',
    later: '2026-02-08',
    arrived: '2026-02-08T10:00',
    weight_kg: 2000.2,
    volume_cbm: 20.002,
    containers: [box('B', '40HC'), box('C', "20'")],
  },
  // 3: the same, but the ETA moved before it was published, so that is the plan.
  {
    ...EXPORT,
    etd: '2026-01-20',
    eta: '2026-01-25',
    publish: 0,
    later: '2026-01-27',
    arrived: '2026-01-27T10:00',
    weight_kg: 300,
    equipment: '2x40HC',
  },
  // 4: cancelled.
  {
    ...EXPORT,
    etd: '2026-01-21',
    eta: '2026-01-26',
    status: 'Cancelled',
    weight_kg: 9999,
    equipment: '9x40HC',
  },
  // 5 to 7: three houses in one box. The first arrives early, and the third is cancelled.
  { ...HOUSE, consignee: 'Elektra', arrived: '2026-02-19T10:00', weight_kg: 0.1, volume_cbm: 1.5 },
  { ...HOUSE, consignee: 'KOPI', arrived: '2026-02-21T00:10', weight_kg: 0.2, volume_cbm: 2.25 },
  { ...HOUSE, consignee: 'Elektra', status: 'Cancelled', weight_kg: 50 },
  // 8: an export that the consignee pays for. It is delivered with no arrival on record.
  {
    ...EXPORT,
    method: 'Air',
    customer_role: 'consignee',
    etd: '2026-02-28',
    eta: '2026-03-01',
    status: 'Delivered',
    weight_kg: 45.5,
    volume_cbm: 0.25,
  },
  // 9: still under way, on the period's last day.
  { ...EXPORT, etd: '2026-03-31', eta: '2026-04-05', equipment: "1x20' + 1x45'", desk: true },
  // 10: has none of the additions.
  { shipper: 'Lanhai', consignee: 'Elektra', etd: '2026-03-01', eta: '2026-03-10', nobody: true },
  // 11 and 12: a day before and a day after the period.
  { ...EXPORT, etd: '2026-01-09', eta: '2026-01-15', weight_kg: 7777 },
  { ...EXPORT, etd: '2026-04-01', eta: '2026-04-05', weight_kg: 8888 },
];

beforeAll(async () => {
  const { admin } = server;
  const named = async (resource, name) =>
    (await admin.named(resource, name)) ?? admin.create(resource, { name });
  const desk = await server.staff([], 'Import Desk');
  for (const {
    shipper,
    consignee,
    method,
    arrived,
    later,
    status,
    desk: isDesks,
    nobody,
    ...input
  } of SHIPMENTS) {
    const consignee_id = (await named('consignee', consignee)).id;
    const consignee_address_id = (
      await admin.create('consignee_address', { consignee_id, address: 'Jl. Merdeka 1' })
    ).id;
    const shipment = await admin.create('transaction', {
      publish: 1,
      ...input,
      ...{ consignee_id, consignee_address_id, cargo_type_id: 1 },
      shipper_id: (await named('shipper', shipper)).id,
      shippment_method_id: method && (await named('shippment_method', method)).id,
      assignee_id: isDesks && desk.user.id,
    });
    if (later) await admin.update('transaction', shipment.id, { eta: later, publish: 1 });
    if (nobody) await admin.update('transaction', shipment.id, { assignee_id: null });
    if (arrived) await addStatus(admin, shipment, 'Arrived', arrived);
    if (status) await addStatus(admin, shipment, status, `${input.eta}T12:00`, { consignee_address_id });
  }
});

// Name, shipments, TEU, kg, CBM, arrived, on time, and the shipments by their numbers above.
test.each([
  [
    'month',
    [
      ['2026-01', 3, 8, '3300.30', '30.003', 3, 2, [1, 2, 3]],
      ['2026-02', 3, 2, '45.80', '4.000', 2, 1, [5, 6, 8]],
      ['2026-03', 2, 3, '0.00', '0.000', 0, 0, [9, 10]],
    ],
  ],
  [
    'customer',
    [
      ['Kopi', 5, 12, '3300.50', '32.253', 4, 2, [1, 2, 3, 6, 9]],
      ['Elektra', 1, 1, '0.10', '1.500', 1, 1, [5]],
      ['Lanhai', 1, 0, '0.00', '0.000', 0, 0, [10]],
      ['Straits', 1, 0, '45.50', '0.250', 0, 0, [8]],
    ],
  ],
  [
    'lane',
    [
      ['Tanjung Priok → Singapore', 5, 11, '3345.80', '30.253', 3, 2, [1, 2, 3, 8, 9]],
      ['Singapore → Surabaya', 2, 2, '0.30', '3.750', 2, 1, [5, 6]],
      ['Not set', 1, 0, '0.00', '0.000', 0, 0, [10]],
    ],
  ],
  [
    'method',
    [
      ['Sea FCL', 4, 11, '3300.30', '30.003', 3, 2, [1, 2, 3, 9]],
      ['Sea LCL', 2, 2, '0.30', '3.750', 2, 1, [5, 6]],
      ['Air', 1, 0, '45.50', '0.250', 0, 0, [8]],
      ['Not set', 1, 0, '0.00', '0.000', 0, 0, [10]],
    ],
  ],
  [
    'assignee',
    [
      ['Administrator', 4, 8, '3345.80', '30.253', 3, 2, [1, 2, 3, 8]],
      ['Import Desk', 3, 5, '0.30', '3.750', 2, 1, [5, 6, 9]],
      ['Not set', 1, 0, '0.00', '0.000', 0, 0, [10]],
    ],
  ],
])(
  'by %s, a dozen shipments give the figures worked out from the table, and each row lists its own',
  async (by, expected) => {
    const found = [];
    for (const { list_query, ...row } of await server.admin.read('report/shipments', { ...PERIOD, by }))
      found.push([
        ...Object.values(row),
        (await server.admin.read('transaction', list_query)).map(({ id }) => id),
      ]);
    expect(found).toEqual(expected);
  },
);

test('without a period it covers everything, and an empty period has no rows', async () => {
  const months = await server.admin.read('report/shipments');
  expect(months.map(({ shipments }) => shipments)).toEqual([4, 3, 2, 1]);
  expect(await server.admin.read('report/shipments', { start_date: '2030-01-01' })).toEqual([]);
});

test('the table exports', async () => {
  const response = await server.admin.raw('GET', `report/shipments/export?${new URLSearchParams(PERIOD)}`);
  expect(rowsOfCsv(Buffer.from(await response.arrayBuffer())).map(Object.values)).toEqual([
    ['2026-01', '3', '8', '3300.30', '30.0030', '3', '2', '66.7'],
    ['2026-02', '3', '2', '45.80', '4.0000', '2', '1', '50'],
    ['2026-03', '2', '3', '0.00', '0.000', '0', '0', ''],
  ]);
});

test.each([
  ['by', { by: 'colour' }],
  ['start_date', { start_date: '2026-02-30' }],
  ['end_date', { start_date: '2026-02-02', end_date: '2026-02-01' }],
])('a bad %s is refused by name', async (name, query) => {
  expect(await server.admin.get('report/shipments', query)).toMatchObject({
    status: 400,
    message: expect.stringContaining(name),
  });
});

test('it needs "view report", and nothing else', async () => {
  const [owner, clerk] = [
    await server.staff(['view report']),
    await server.staff(['view transaction', 'view dashboard']),
  ];
  expect([
    (await owner.get('report/shipments')).status,
    (await clerk.get('report/shipments')).status,
  ]).toEqual([200, 403]);
});
