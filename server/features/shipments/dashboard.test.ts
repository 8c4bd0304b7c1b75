import { beforeAll, expect, test } from 'vitest';
import { addStatus, createShipment } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const figures = (path) => server.admin.read(path, { year: 2025 });

beforeAll(async () => {
  const { admin } = server;
  const on = (etd, input = {}) => createShipment(admin, { etd, eta: '2026-02-01', is_publish: 1, ...input });
  await on('2024-12-31');
  await on('2026-01-01');
  await on('2025-01-01', { is_publish: 0 });
  await addStatus(admin, await on('2025-01-31'), 'Rolled', '2025-01-31T10:00');
  const cancelled = await on('2025-12-31');
  await addStatus(admin, cancelled, 'Rolled', '2025-12-01T10:00');
  await addStatus(admin, cancelled, 'Cancelled', '2025-12-02T10:00');
  for (const name of ['Rolled', 'Arrived'])
    await admin.update('shippment_status', (await admin.named('shippment_status', name)).id, { status: 0 });
});

test('the cards count the year by ETD, both ends included', async () => {
  expect((await figures('dashboard')).map(({ title, total }) => [title, total])).toEqual([
    ['Total Shippment', 3],
    ['In Progress', 2],
    ['Closed', 1],
    ['Belum Publish', 1],
  ]);
});

test('the chart has twelve months', async () => {
  const months = await figures('dashboard/chart');
  expect(months.map(({ total }) => total)).toEqual([2, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1]);
  expect(months[4].month).toBe('May');
});

test('the status table goes by current status, keeps an inactive one only while in use, and has a row for none', async () => {
  const rows = await figures('dashboard/list_by_status');
  expect(rows.filter(({ total }) => total > 0)).toMatchObject([
    { status: 'Rolled', color: '#fbbf24', total: 1 },
    { status: 'Cancelled', total: 1 },
    { status: 'Belum ada status', total: 1 },
  ]);
  expect(rows.map(({ status }) => status)).not.toContain('Arrived');
});

test.each(['dashboard', 'dashboard/chart', 'dashboard/list_by_status'])(
  '%s needs its permission and a real year',
  async (path) => {
    const clients = [
      server.visitor,
      await server.staff(['view transaction']),
      await server.staff(['view dashboard']),
    ];
    expect(await Promise.all(clients.map(async (client) => (await client.get(path)).status))).toEqual([
      401, 403, 200,
    ]);
    expect(await server.admin.get(path, { year: 26 })).toMatchObject({
      status: 400,
      message: expect.stringContaining('year'),
    });
  },
);
