import { expect, test } from 'vitest';
import { ownServer } from '../../testing/test-server';
import { fillWithDemo } from './fill';

const options = { shipments: 300, today: '2026-06-15' };

async function filled() {
  const server = await ownServer();
  const { example } = await fillWithDemo(server.haluan, options);
  const lasting = ({ created_at, updated_at, link_version, ...row }) => row;
  const [shipments, statuses] = [
    await server.admin.read('transaction'),
    await server.admin.read('transaction_status'),
  ];
  return { server, example, shipments: shipments.map(lasting), statuses: statuses.map(lasting) };
}

test('the sample company spans five years, each shipment with its own B/L, about two invoices and five statuses', async () => {
  const { server, example, shipments, statuses } = await filled();
  expect(new Set(shipments.map(({ bl }) => bl)).size).toBe(300);
  expect(shipments.flatMap(({ invoices }) => invoices).length / 300).toBeCloseTo(2, 0);
  expect(statuses.length / 300).toBeCloseTo(5, 0);
  expect(new Set(shipments.map(({ etd }) => etd.slice(0, 4)))).toEqual(
    new Set(['2021', '2022', '2023', '2024', '2025', '2026']),
  );
  expect(statuses.filter(({ date }) => date > options.today)).toEqual([]);
  expect((await server.visitor.read('public/tracking', { id: example })).bl).toBe(example);
  await expect(fillWithDemo(server.haluan, options)).rejects.toThrow('needs an empty database');
});

test('it is the same every time', async () => {
  const [first, second] = [await filled(), await filled()];
  expect([second.shipments, second.statuses]).toEqual([first.shipments, first.statuses]);
});
