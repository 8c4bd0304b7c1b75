import { afterEach, expect, test, vi } from 'vitest';
import { addStatus, createShipment, inDays } from '../../testing/shipments';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();

afterEach(() => vi.useRealTimers());

async function ship(admin, bl, input, ...statuses) {
  const shipment = await createShipment(admin, { bl, ...input });
  const { consignee_address_id } = shipment;
  for (const name of statuses)
    await addStatus(admin, shipment, name, '2026-01-06T10:00', { consignee_address_id });
}

/** The list's B/L numbers. Its count has to agree. */
async function listed(admin, query) {
  const rows = await admin.read('transaction', query);
  expect(await admin.read('transaction/count', query)).toBe(rows.length);
  return rows.map(({ bl }) => bl);
}

test('a closed shipment is unfinished while a container or a document is still due', async () => {
  const { admin } = await ownServer();
  const box = (days) => ({ containers: [{ number: 'CSQU3054383', return_by: inDays(20), ...days }] });
  const awaited = { documents: [{ kind: 'B/L', needed_by: inDays(5) }] };
  await ship(admin, 'NEW', {});
  await ship(admin, 'HELD', {}, 'On Hold');
  await ship(admin, 'DONE', {}, 'Delivered');
  await ship(admin, 'BOX OUT', box(), 'Delivered');
  await ship(admin, 'BOX BACK', box({ returned_on: inDays(0) }), 'Delivered');
  await ship(admin, 'BOX BACK TOMORROW', box({ returned_on: inDays(1) }), 'Delivered');
  await ship(admin, 'PAPER DUE', awaited, 'Delivered');
  await ship(admin, 'CANCELLED', awaited, 'Cancelled');

  expect(await listed(admin, { state: 'open' })).toEqual(['NEW', 'HELD']);
  expect(await listed(admin, { state: 'unfinished' })).toEqual([
    'NEW',
    'HELD',
    'BOX OUT',
    'BOX BACK TOMORROW',
    'PAPER DUE',
  ]);
  expect(await listed(admin, { state: 'closed' })).toHaveLength(6);
});

test("a week runs from Monday to Sunday on the company's clock, and has what is still to arrive", async () => {
  // It is still Sunday in UTC, and Monday 19 January in Jakarta.
  vi.useFakeTimers({ toFake: ['Date'], now: new Date('2026-01-18T17:30:00Z'), shouldAdvanceTime: true });
  const { admin } = await ownServer();
  await ship(admin, 'LAST SUNDAY', { eta: '2026-01-18' });
  await ship(admin, 'MONDAY', { eta: '2026-01-19' }, 'Departed');
  await ship(admin, 'SUNDAY', { eta: '2026-01-25' });
  await ship(admin, 'CAME EARLY', { eta: '2026-01-21' }, 'Arrived');
  await ship(admin, 'CANCELLED', { eta: '2026-01-21' }, 'Cancelled');
  await ship(admin, 'NEXT MONDAY', { eta: '2026-01-26' });

  expect(await listed(admin, { arriving: 'this_week' })).toEqual(['MONDAY', 'SUNDAY']);
  expect(await listed(admin, { arriving: 'next_week' })).toEqual(['NEXT MONDAY']);
});

test("a port's shipments are those from it and those to it", async () => {
  const { admin } = server;
  const [port, other] = [await admin.create('port', { name: 'Kendari' }), await admin.named('port', 'Busan')];
  await ship(admin, 'OUT', { origin_port_id: port.id, destination_port_id: other.id });
  await ship(admin, 'IN', { destination_port_id: port.id });
  await ship(admin, 'ELSEWHERE', { origin_port_id: other.id });
  expect(await listed(admin, { port: port.id })).toEqual(['OUT', 'IN']);
});

test.each([
  [{ state: 'constructor' }, 'open, unfinished, closed'],
  [{ arriving: 'soon' }, 'this_week, next_week'],
  [{ port: 'Busan' }, 'a whole number'],
])('%j is refused with what would do', async (query, said) => {
  expect(await server.admin.get('transaction/datatables', query)).toMatchObject({
    status: 400,
    message: expect.stringContaining(said),
  });
});
