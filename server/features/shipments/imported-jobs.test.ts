import { expect, test } from 'vitest';
import { commit, exportFile, HEADINGS, importFile } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const shared = sharedServer();

const BASIC = 'HBL1,,PT Kopi,Toko Makmur,Jl. Merdeka 1,General,2026-01-05,2026-01-19';

test('a job sheet goes in, and neither it nor its export changes anything the second time', async () => {
  const { admin } = await ownServer();
  const sheet = [
    `${HEADINGS},Job No,Customer PO,No. PIB,Impor/Ekspor,Commodity,Pkgs,Weight (kg),CBM,POD,Container,Size,Empty Return,Status`,
    `${BASIC},JOB/26/1,"PO-1, PO-2",000123,Impor,Tea,"1,200","18,500.50",28.5,Tanjung Perak,"CSQU3054383, TEXU3070079","40HC, 20GP",28/01/2026,`,
    `${BASIC},JOB/26/1,PO-3,TBA,,,,,,,,,,Arrived`,
  ].join('\n');
  expect(await commit(admin, 'transaction', sheet)).toMatchObject({ created: 1, errors: [] });

  const [shipment] = await admin.read('transaction');
  expect(shipment).toMatchObject({
    direction: 'import',
    goods: 'Tea',
    packages: 1200,
    weight_kg: '18500.50',
    volume_cbm: '28.500',
    teu: '3.00',
    destination_port_name: 'Surabaya',
    assignee_name: 'Administrator',
    current_status_name: 'Arrived',
    containers: [{ returned_on: '2026-01-28' }, { returned_on: '2026-01-28' }],
  });
  expect(shipment.references.map(({ kind, number }) => `${kind} ${number}`)).toEqual([
    'job JOB/26/1',
    'po PO-1',
    'po PO-2',
    'po PO-3',
    'pib 000123',
  ]);

  await admin.update('transaction', shipment.id, {
    containers: [
      { number: 'CSQU3054383', size_type: '40HC', return_by: '2026-01-27' },
      { number: 'TEXU3070079', size_type: '20GP' },
    ],
  });
  const files = [
    sheet.replace('000123', '123'),
    await exportFile(admin, 'transaction'),
    await exportFile(admin, 'transaction', { format: 'xlsx' }),
  ];
  for (const file of files)
    expect(await commit(admin, 'transaction', file)).toMatchObject({ unchanged: 1, errors: [] });

  const other = await ownServer();
  await commit(other.admin, 'transaction', files[1]);
  expect(await other.admin.read('transaction')).toMatchObject([
    { references: shipment.references, containers: [{ return_by: '2026-01-27' }, { return_by: null }] },
  ]);
});

test('a list of days that can be read two ways is asked about, and a reference without a kind is "other"', async () => {
  const { admin } = await ownServer();
  const sheet = `${HEADINGS},Ref No,Container,Return By\n${BASIC},R-1,"A, B","01/02/2026, 03/02/2026"`;
  expect((await importFile(admin, 'transaction', sheet)).data.needs_date_order).toBe(true);
  await commit(admin, 'transaction', sheet, { date_order: 'dmy' });
  expect(await admin.read('transaction')).toMatchObject([
    {
      references: [{ kind: 'other', number: 'R-1' }],
      containers: [{ return_by: '2026-02-01' }, { return_by: '2026-02-03' }],
    },
  ]);
});

test('a new PO on a stored shipment needs the right to update', async () => {
  const server = await ownServer();
  await commit(server.admin, 'transaction', `${HEADINGS}\n${BASIC}`);
  const clerk = await server.staff(['view transaction', 'create transaction']);
  expect(await commit(clerk, 'transaction', `${HEADINGS},PO\n${BASIC},PO-1`)).toMatchObject({
    errors: [{ column: 'PO' }],
  });
});

const DAY = '2026-01-28';
test.each([
  ['28/01/2026', [DAY, DAY], 1],
  ['Jan 28, 2026', [DAY, DAY], 1],
  ['28/01/26, 14.30', [DAY, DAY], 1],
  ['28/01/2026\n', [DAY, null], 0],
  ['\n28/01/2026', [null, DAY], 0],
  ['28/01/2026,', [DAY, null], 0],
  ['27/01/2026,\r\n28/01/2026', ['2026-01-27', DAY], 0],
])('the return of two containers, written as %j', async (cell, days, warningCount) => {
  const bl = `HBL${Buffer.from(cell).toString('hex')}`;
  const sheet = `${HEADINGS},Container,Empty Return\n${BASIC.replace('HBL1', bl)},"CSQU3054383\nTEXU3070079","${cell}"`;
  const { warnings } = await commit(shared.admin, 'transaction', sheet);
  const [{ containers }] = await shared.admin.read('transaction', { sort_direction: 'desc', limit: 1 });
  expect([
    containers.map(({ returned_on }) => returned_on),
    warnings.filter(({ column }) => column === 'Empty Return').length,
  ]).toEqual([days, warningCount]);
});

test.each([
  ["Weight (KG's)", 'weight_kg'],
  ['Volume (m3)', 'volume_cbm'],
  ['Weight (MT)', undefined],
  ['Berat (Ton)', undefined],
  ['Weight (Net)', undefined],
  ['Volume (cft)', undefined],
  ['PIB (Tgl)', undefined],
  ['#REF!', undefined],
  ['Empty Return (Due)', 'containers.return_by'],
])('the heading "%s" is the column %s', async (heading, name) => {
  const { mapping } = (await importFile(shared.admin, 'transaction', `${HEADINGS},${heading}\n${BASIC},`))
    .data;
  expect(Object.keys(mapping).find((key) => mapping[key] === heading)).toBe(name);
});

test('a volume read as thousands, a weight on several rows and a second job number each get a warning', async () => {
  const { admin } = await ownServer();
  await commit(admin, 'transaction', `${HEADINGS},Job\n${BASIC},J-100`);
  const rows = [`${BASIC},J-101,"18.500,00",1.250`, `${BASIC},J-101,"18.500,00",`];
  const { warnings } = await commit(admin, 'transaction', [`${HEADINGS},Job,Weight,CBM`, ...rows].join('\n'));
  expect(Object.fromEntries(warnings.map(({ column, message }) => [column, message]))).toEqual({
    Job: expect.stringContaining('also has J-100'),
    Weight: expect.stringContaining('not added up'),
    CBM: expect.stringContaining('thousands of CBM'),
  });
});
