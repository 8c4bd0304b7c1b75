import { expect, test } from 'vitest';
import { ownServer } from '../../testing/test-server';
import { fillWithDemo } from './fill';

const options = { shipments: 300, today: '2026-06-15' };

async function filled() {
  const server = await ownServer();
  const { example } = await fillWithDemo(server.haluan, options);
  const lasting = ({ created_at, updated_at, link_version, documents = [], ...row }) => ({
    ...row,
    documents: documents.map(({ file, ...rest }) => rest),
  });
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

test('it has every fact of a job, consolidations, documents, notes and several people in charge', async () => {
  const { server, shipments } = await filled();
  const valuesOf = (name) => new Set(shipments.flatMap((shipment) => shipment[name] ?? []));
  for (const name of ['customer_role', 'goods', 'packages', 'weight_kg', 'volume_cbm', 'equipment', 'teu'])
    expect(valuesOf(name).size, name).toBeGreaterThan(1);
  expect(valuesOf('direction')).toEqual(new Set(['import', 'export', 'domestic']));
  expect(valuesOf('assignee_name').size).toBe(4);
  expect(shipments.every(({ references }) => references.length > 0)).toBe(true);
  expect(valuesOf('master_bl').size).toBeLessThan(shipments.filter(({ master_bl }) => master_bl).length - 20);
  expect(new Set([...valuesOf('documents')].map(({ shared }) => shared))).toEqual(new Set([0, 1]));
  expect([...valuesOf('containers')].some(({ return_by, returned_on }) => return_by && !returned_on)).toBe(
    true,
  );
  expect(
    shipments.some(
      ({ held_since, current_status_name }) => held_since && current_status_name === 'Import Customs',
    ),
  ).toBe(true);
  expect((await server.admin.read('transaction_note')).length).toBeGreaterThan(0);
});

test('it is the same every time', async () => {
  const [first, second] = [await filled(), await filled()];
  expect([second.shipments, second.statuses]).toEqual([first.shipments, first.statuses]);
});
