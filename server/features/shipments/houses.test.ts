import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits';
import { deleteAndRestore } from '../../testing/history';
import { addStatus, createShipment } from '../../testing/shipments';
import { commit, csvOf, shipmentRow } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ship = (input?) => createShipment(server.admin, { publish: 1, ...input });
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);
const update = ({ id }, input) => server.admin.update('transaction', id, input);
const idsOf = (rows) => rows.map(({ id }) => id);

describe('the houses of a master', () => {
  const box = { number: 'CSQU3054383', size_type: '40HC' };
  const teuOf = async (...houses) => (await Promise.all(houses.map(show))).map(({ teu }) => teu);

  test("are those with its number however it is typed, but not a placeholder's, nor those of another year", async () => {
    const [one, two] = [
      await ship({ master_bl: '020-81140743' }),
      await ship({ master_bl: '020 8114 0743' }),
    ];
    await ship({ master_bl: '020-81140743', etd: '2025-01-05' });
    const [unknown] = [await ship({ master_bl: 'TBA' }), await ship({ master_bl: 'TBA' })];
    expect(idsOf(await server.admin.read(`transaction/houses/${two.id}`))).toEqual([one.id, two.id]);
    expect(await server.admin.read(`transaction/houses/${unknown.id}`)).toEqual([]);
  });

  test('divide the TEU of a shared box, as houses join, are cancelled, move and are deleted', async () => {
    const house = () => ship({ master_bl: 'MAEU111', containers: [box] });
    const [one, two, three] = [await house(), await house(), await house()];
    expect(await teuOf(one, two, three)).toEqual(['0.67', '0.67', '0.66']);
    const cancellation = await addStatus(server.admin, one, 'Cancelled', '2026-01-04T10:00');
    expect(await teuOf(two, three)).toEqual(['1.00', '1.00']);
    await server.admin.delete(`transaction_status/delete/${cancellation.id}`);
    await update(three, { master_bl: 'MAEU222' });
    expect(await teuOf(one, two, three)).toEqual(['1.00', '1.00', '2.00']);
    await deleteAndRestore(server.admin, 'transaction', two.id, async () =>
      expect(await teuOf(one)).toEqual(['2.00']),
    );
    expect(await teuOf(one, two)).toEqual(['1.00', '1.00']);
  });

  test.each([
    ['the booking, before there are containers', { equipment: "1x20' + 2x40HC" }, '5.00'],
    ['the containers, once there are some', { equipment: '3x40HC', containers: [box] }, '2.00'],
    [
      'the booked size, for containers without one',
      { equipment: '2x20GP', containers: [{ number: 'A' }, { number: 'B' }] },
      '2.00',
    ],
    [
      'each box that has no number yet',
      {
        containers: [
          { ...box, number: 'TBA' },
          { ...box, number: 'TBA' },
        ],
      },
      '4.00',
    ],
    ['nothing, without a size', { containers: [{ number: 'A' }] }, null],
  ])('TEU counts %s', async (_name, input, teu) => {
    expect((await ship(input)).teu).toBe(teu);
  });

  test('do not share a box with a shipment of another year', async () => {
    const [one, two] = [
      await ship({ master_bl: 'MAEU333', containers: [box] }),
      await ship({ master_bl: 'MAEU333', containers: [box] }),
    ];
    await update(two, { etd: '2024-01-05' });
    expect(await teuOf(one, two)).toEqual(['2.00', '2.00']);
  });

  test('that a colleague has closed meanwhile are not opened again by a status for all', async () => {
    const [open, cancelled] = [await ship(), await ship()];
    await addStatus(server.admin, cancelled, 'Cancelled', '2026-01-04T10:00');
    const body = {
      ids: [open.id, cancelled.id],
      only_open: 1,
      shippment_status_id: 5,
      date: '2026-01-05T10:00',
    };
    expect((await server.admin.post('transaction/bulk_status', body)).data).toEqual({ ids: [open.id] });
    expect((await show(cancelled)).current_status_name).toBe('Cancelled');
  });

  test('can have a return corrected that was mistyped into the future', async () => {
    const shipment = await ship({ containers: [{ ...box, returned_on: '2126-01-28' }] });
    await server.admin.post('transaction/bulk_return', { ids: [shipment.id], returned_on: '2026-01-28' });
    expect((await show(shipment)).containers).toMatchObject([{ returned_on: '2026-01-28' }]);
  });

  test('get the return of their box at once, which leaves a box that is back alone', async () => {
    const { admin } = await ownServer();
    const back = { number: 'BACK', returned_on: '2026-01-20' };
    const ids = idsOf([
      await createShipment(admin, { containers: [box, back] }),
      await createShipment(admin, { containers: [box, { number: 'OUT' }] }),
    ]);
    const send = (body) => admin.post('transaction/bulk_return', { ids, ...body });
    await send({ return_by: '2026-01-26' });
    await send({ number: 'csqu 305438 3', returned_on: '2026-01-28' });
    const shared = { return_by: '2026-01-26', returned_on: '2026-01-28' };
    expect((await admin.read('transaction')).map(({ containers }) => containers)).toMatchObject([
      [shared, { ...back, return_by: null }],
      [shared, { return_by: '2026-01-26', returned_on: null }],
    ]);

    for (const [name, body] of [
      ['return_by', {}],
      ['returned_on', { returned_on: '2026-01-01' }],
      ['number', { number: 'NONE', return_by: '2026-02-01' }],
    ])
      expect(Object.keys((await send(body)).data)).toEqual([name]);
  });
});

test('a number that more shipments have than a master can lists only so many, and divides no box', async () => {
  const { admin } = await ownServer();
  const rows = Array.from({ length: LIMITS.houses + 1 }, () =>
    shipmentRow({ MBL: 'SAME-1', Container: 'CSQU3054383/40HC' }),
  );
  await commit(admin, 'transaction', csvOf(...rows));
  expect(await admin.read('transaction/houses/1')).toHaveLength(LIMITS.houses);
  expect((await admin.read(`transaction/show/${rows.length}`)).teu).toBe('2.00');
});
