import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits';
import { createShipment, keyOf } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ship = (input?) => createShipment(server.admin, { publish: 1, ...input });
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);
const update = ({ id }, input) => server.admin.update('transaction', id, input);
const idsOf = (rows) => rows.map(({ id }) => id);

describe("a job's facts", () => {
  test('are found by staff whatever their punctuation, and neither found by visitors nor shown to them', async () => {
    const shipment = await ship({
      bl: 'FACTS-1',
      goods: 'Secret saffron',
      equipment: "3 x 45' HC",
      master_bl: 'ONEY 7788-990',
      references: [
        { kind: 'job', number: 'JOB/2026/0042' },
        { kind: 'pib', number: '000123-456' },
      ],
    });
    for (const search of [
      'job 2026 0042',
      'JOB20260042',
      '2026/0042',
      '2026-0042',
      '000123456',
      'saffron',
      '3x45hc',
      'oney7788990',
    ]) {
      expect(idsOf(await server.admin.read('transaction', { search })), search).toEqual([shipment.id]);
      expect((await server.visitor.get('public/tracking', { id: search })).status).toBe(404);
    }
    const told = JSON.stringify(await server.visitor.read('public/tracking', { key: keyOf(shipment) }));
    expect(told).not.toMatch(/saffron|JOB|000123|ONEY|Administrator/);
  });

  test('a port is found by its other names, in its list, a select and the shipments', async () => {
    const [port] = await server.admin.read('port', { search: 'perak' });
    expect(port.name).toBe('Surabaya');
    expect(await server.admin.read('port', { select2: true, search: 'Perak' })).toMatchObject([
      { name: 'Surabaya' },
    ]);
    const shipment = await ship({ destination_port_id: port.id });
    expect(idsOf(await server.admin.read('transaction', { search: 'Perak' }))).toEqual([shipment.id]);
  });

  const many = (length, row) => Array.from({ length }, () => row);
  test.each([
    ['weight_kg', { weight_kg: -1 }],
    ['volume_cbm', { volume_cbm: '-0.5' }],
    ['packages', { packages: 1.5 }],
    ['direction', { direction: 'sideways' }],
    ['references.0.kind', { references: [{ kind: 'memo', number: '1' }] }],
    ['references', { references: many(LIMITS.references + 1, { kind: 'po', number: '1' }) }],
    ['documents', { documents: many(LIMITS.documents + 1, { kind: 'Invoice' }) }],
    ['documents.0.file', { documents: [{ kind: 'Invoice', file: 'not uploaded' }] }],
    ['containers.1.returned_on', { containers: [{}, { number: 'A', returned_on: '2026-01-04' }] }],
    ['containers.0.return_by', { containers: [{ number: 'A', return_by: '2026-01-04' }] }],
    ['etd', { etd: '2026-01-16' }],
  ])('a bad %s is refused under its name, and nothing changes', async (name, input) => {
    const shipment = await ship({ containers: [{ number: 'B', returned_on: '2026-01-15' }] });
    const { status, data } = await server.admin.post(`transaction/update/${shipment.id}`, {
      goods: 'Tea',
      ...input,
    });
    expect([status, Object.keys(data)]).toEqual([422, [name]]);
    expect(await show(shipment)).toEqual(shipment);
  });

  test('a shipment can be rolled past the day by which its box was to be returned', async () => {
    const shipment = await ship({ containers: [{ number: 'B', return_by: '2026-01-25' }] });
    await update(shipment, { etd: '2026-02-01', eta: '2026-02-15' });
    expect((await update(shipment, { containers: [{ number: 'B', seal: 'S1' }] })).containers).toMatchObject([
      { seal: 'S1', return_by: '2026-01-25' },
    ]);
  });
});

describe('a program that sends containers without their return days', () => {
  const A = { number: 'CSQU3054383', return_by: '2026-01-25', returned_on: '2026-01-24' };
  const B = { number: 'TEXU3070079', return_by: '2026-01-26', returned_on: null };
  const NONE = { return_by: null, returned_on: null };

  test.each([
    ['erases none', [{ number: A.number, seal: 'S1' }, { number: B.number }], [{ ...A, seal: 'S1' }, B]],
    ['may reorder them', [{ number: B.number }, { number: A.number }], [B, A]],
    ['may remove one', [{ number: B.number }], [B]],
    ['may spell a number otherwise', [{ number: 'csqu 305438-3' }], [{ ...A, number: 'csqu 305438-3' }]],
    ['may correct a typo', [{ number: 'CSQU3054388' }], [{ ...A, number: 'CSQU3054388' }]],
    [
      'gives another box no days of the one that it replaces',
      [{ number: 'APZU4812090' }, { number: B.number }],
      [NONE, B],
    ],
    ['clears a day with null', [{ number: A.number, returned_on: null }], [{ ...A, returned_on: null }]],
  ])('%s', async (_name, containers, expected) => {
    expect((await update(await ship({ containers: [A, B] }), { containers })).containers).toMatchObject(
      expected,
    );
  });

  test('changes nothing by sending them as they were', async () => {
    expect(
      (await update(await ship({ containers: [A] }), { containers: [{ number: A.number }] })).version,
    ).toBe(1);
  });
});
