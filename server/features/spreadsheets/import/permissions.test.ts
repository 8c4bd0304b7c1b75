import { beforeAll, expect, test } from 'vitest';
import { addStatus, createParties, createShipment } from '../../../testing/shipments';
import { commit, HEADINGS, importFile } from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
let clerk, shipment;

beforeAll(async () => {
  clerk = await server.staff(['create transaction']);
  shipment = await createShipment(server.admin, {
    ...(await createParties(server.admin, 'A')),
    bl: 'STORED-1',
    invoices: ['INV-1'],
    internal_note: 'Owes us money',
    master_bl: '000123',
  });
  await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00');
});

const findingsOf = async (content) => {
  const { rows, ...report } = (await importFile(clerk, 'transaction', content)).data;
  return report;
};
const rowOf = (bl, invoice) =>
  `${bl},${invoice},PT Kopi Nusa A,Toko Makmur A,Jl. Merdeka 1 A,General,2026-01-05,2026-01-19`;

test.each([
  ['B/L,Internal Note\nSTORED-1,?', 'Owes us money', 'Pays on time'],
  ['ID,B/L,Internal Note\n1,OTHER,?', 'Owes us money', 'Pays on time'],
  ['B/L,Master B/L\nSTORED-1,?', '123', '456'],
  ['B/L,Status\nSTORED-1,?', 'Departed', 'Arrived'],
  ['B/L,ETA\n?,2026-01-19', 'STORED-1', 'STORED-2'],
  [`${HEADINGS}\n${rowOf('?', 'INV-3')}`, 'STORED-1', 'STORED-2'],
  ['B/L,ETA\nSTORED-1,?', '2026-01-19', '2026-01-20'],
  [`${HEADINGS}\n${rowOf('NEW-1', '?')}`, 'INV-1', 'INV-2'],
  [`${HEADINGS}\n${rowOf('?', 'INV-3')}`, 'STORED/1', 'STORED/2'],
])(
  'somebody who may only create gets the same preview of %j for a right guess and a wrong one',
  async (file, right, wrong) => {
    const report = await findingsOf(file.replace('?', right));
    expect(report).toEqual(await findingsOf(file.replace('?', wrong)));
    expect(JSON.stringify(report)).not.toContain('TRA0');
  },
);

test('their import adds what is new, once, and says what it left alone', async () => {
  const file = `${HEADINGS}\n${rowOf('STORED-1', 'INV-9')}\n${rowOf('NEW-2', 'INV-8')}`;
  expect(await commit(clerk, 'transaction', file)).toMatchObject({
    created: 1,
    unchanged: 1,
    warnings: [{ row: 2, message: expect.stringContaining('left as it is') }],
  });
  expect(await commit(clerk, 'transaction', file)).toMatchObject({ created: 0, unchanged: 2 });
  expect(await server.admin.read(`transaction/show/${shipment.id}`)).toMatchObject({ version: 1 });
});

test('a commit that stores nothing tells them no more, and a list of names can be imported twice', async () => {
  const commitOf = async (bl) => ({
    ...(await commit(clerk, 'transaction', `B/L,Remark\n${bl},x`, { skip_invalid: true })),
    rows: [],
    import_id: 0,
  });
  expect(await commitOf('STORED-1')).toEqual(await commitOf('STORED-2'));

  const typist = await server.staff(['create shipper']);
  expect(await commit(typist, 'shipper', 'Name\nPT Kopi Nusa A\nPT Baru')).toMatchObject({
    committed: true,
    created: 1,
    unchanged: 1,
  });
});

test('somebody who may also view is told which field they may not update', async () => {
  const viewer = await server.staff(['create transaction', 'view transaction']);
  expect((await commit(viewer, 'transaction', 'B/L,ETA\nSTORED-1,2026-01-20')).errors).toMatchObject([
    { column: 'ETA', message: expect.stringContaining('permission to update') },
  ]);
});
