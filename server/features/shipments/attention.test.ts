import { describe, expect, test } from 'vitest';
import { formatDay } from '../../../contract/calendar-day';
import { addStatus, createShipment, inDays, setSetting } from '../../testing/shipments';
import { exportFile, rowsOfCsv } from '../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();

/** A shipment that left a month ago, with statuses as a name and a day counted from today. */
async function ship(admin, input, ...statuses) {
  const shipment = await createShipment(admin, { etd: inDays(-30), eta: inDays(-10), ...input });
  const { consignee_address_id } = shipment;
  for (const [name, day] of statuses)
    await addStatus(admin, shipment, name, `${inDays(day)}T00:00`, { consignee_address_id });
  return shipment;
}

/** The warnings with which a shipment stands in one list. */
async function warnings({ id }, attention) {
  return (await server.admin.read('transaction', { attention, ids: id }))[0]?.attention ?? [];
}

test('open shipments need attention when overdue, held, quiet or out of free time', async () => {
  const { admin } = await ownServer();
  const make = async (bl, etd, eta, statuses, more = {}) => {
    const shipment = await createShipment(admin, { bl, etd: inDays(etd), eta: inDays(eta), ...more });
    for (const [name, day] of statuses) await addStatus(admin, shipment, name, `${inDays(day)}T00:00`);
  };
  await make('overdue', -9, -1, [['Departed', -2]]);
  await make('due today', -9, 0, [['Departed', -2]]);
  await make('held after arrival', -9, -3, [
    ['Arrived', -3],
    ['On Hold', -1],
  ]);
  await make('quiet', -20, 7, [['Departed', -9]]);
  await make('mid-ocean', -20, 8, [['Departed', -9]]);
  await make('never heard of', -1, 30, []);
  await make('not yet left', 1, 3, []);
  await make('free time', -9, -1, [['Arrived', -1]], { last_free_day: inDays(3) });
  await make('time enough', -9, -1, [['Arrived', -1]], { last_free_day: inDays(4) });
  await make('closed', -40, -20, [['Cancelled', -30]], { last_free_day: inDays(-9) });

  const listed = async (attention) => (await admin.read('transaction', { attention })).map(({ bl }) => bl);
  expect(await Promise.all(['overdue', 'held', 'quiet', 'free_time'].map(listed))).toEqual([
    ['overdue'],
    ['held after arrival'],
    ['quiet', 'never heard of'],
    ['free time'],
  ]);
  expect(await listed('any')).toHaveLength(5);
  const totals = async () => (await admin.read('dashboard/attention')).map(({ total }) => total);
  expect([await totals(), await totals()]).toEqual([
    [1, 1, 2, 1, 0, 0],
    [1, 1, 2, 1, 0, 0],
  ]);
  expect((await admin.get('transaction', { attention: 'soon' })).status).toBe(400);
  expect(
    await admin.read('transaction', { closed_from: inDays(-30), closed_until: inDays(-30) }),
  ).toMatchObject([{ bl: 'closed', arrived_on: null }]);

  await setSetting(admin, 'attention_free_days', '4');
  expect(await totals()).toEqual([1, 1, 2, 2, 0, 0]);
  await make('late too', -9, -2, [['Departed', -2]]);
  expect(await totals()).toEqual([2, 1, 2, 2, 0, 0]);
  await admin.update('shippment_status', (await admin.named('shippment_status', 'Cancelled')).id, {
    stage: 'held',
  });
  expect(await listed('free_time')).toEqual(['closed', 'free time', 'time enough']);
});

describe('a hold', () => {
  const heldSince = async (shipment) => (await warnings(shipment, 'held'))[0]?.day;

  test.each([
    [
      'goes on when duties are paid',
      [
        ['On Hold', -5],
        ['Import Customs', -3],
      ],
      -5,
    ],
    [
      'goes on through several such statuses',
      [
        ['On Hold', -5],
        ['Import Customs', -4],
        ['Import Customs', -3],
      ],
      -5,
    ],
    [
      'counts from its start when it is entered twice',
      [
        ['On Hold', -5],
        ['Import Customs', -4],
        ['On Hold', -3],
      ],
      -5,
    ],
    [
      'goes on through export customs',
      [
        ['On Hold', -5],
        ['Export Customs', -4],
      ],
      -5,
    ],
    [
      'ends with the release',
      [
        ['On Hold', -5],
        ['Import Customs', -4],
        ['Customs Released', -3],
      ],
      undefined,
    ],
    [
      'does not come back with duties entered after the release',
      [
        ['On Hold', -5],
        ['Customs Released', -4],
        ['Import Customs', -3],
      ],
      undefined,
    ],
    [
      'is a new one after a release',
      [
        ['On Hold', -5],
        ['Customs Released', -4],
        ['On Hold', -2],
      ],
      -2,
    ],
    [
      'is found when it is entered late, before the duties',
      [
        ['Import Customs', -3],
        ['On Hold', -5],
      ],
      -5,
    ],
    [
      'is not ended by a release that is only expected',
      [
        ['On Hold', -5],
        ['Customs Released', 2],
      ],
      -5,
    ],
    [
      'ends with a cancellation',
      [
        ['On Hold', -5],
        ['Cancelled', -4],
      ],
      undefined,
    ],
    ['is not begun by duties alone', [['Import Customs', -3]], undefined],
  ])('%s', async (_name, statuses, since) => {
    expect(await heldSince(await ship(server.admin, {}, ...statuses))).toBe(since && inDays(since));
  });

  test('comes back when the release is deleted, and follows a change of the kind of status', async () => {
    const { admin } = server;
    const paid = await admin.create('shippment_status', { name: 'Fine Paid', keeps_hold: 1 });
    const shipment = await ship(admin, {}, ['On Hold', -5], ['Fine Paid', -4]);
    const release = await addStatus(admin, shipment, 'Customs Released', `${inDays(-1)}T00:00`);
    await admin.delete(`transaction_status/delete/${release.id}`);
    expect(await heldSince(shipment)).toBe(inDays(-5));
    await admin.update('shippment_status', paid.id, { keeps_hold: 0 });
    expect(await heldSince(shipment)).toBeUndefined();
  });
});

describe('detention', () => {
  const box = (number, by?, on?) => ({
    number,
    return_by: by === undefined ? null : inDays(by),
    returned_on: on === undefined ? null : inDays(on),
  });

  test.each([
    ['is not for a box without a day', [box('A')], undefined],
    ['is not for a box with time left', [box('A', 4)], undefined],
    ['begins within the set days', [box('A', 3)], [3, 'A']],
    ['ends with a late return', [box('A', -4, 0)], undefined],
    ['is not ended by a return dated in the future', [box('A', -4, 30)], [-4, 'A']],
    [
      'lasts until the last box, and names the latest first',
      [box('A', -6, -5), box('B', 1), box('C', -2), box('D', 9)],
      [-2, 'C', 'B'],
    ],
  ])('%s, on a delivered shipment', async (_name, containers, expected) => {
    const shipment = await ship(server.admin, { containers }, ['Arrived', -10], ['Delivered', -7]);
    const [day, ...about] = expected ?? [];
    const wanted = expected ? [{ reason: 'detention', day: inDays(day), about }] : [];
    expect([await warnings(shipment, 'detention'), await warnings(shipment, 'any')]).toEqual([
      wanted,
      wanted,
    ]);
  });
});

describe('a document', () => {
  const due = [{ kind: 'Form E', needed_by: inDays(0) }];

  test.each([
    ['is due on its day', due, 'Arrived', true],
    ['is not due before', [{ kind: 'Form E', needed_by: inDays(1) }], 'Arrived', false],
    ['without a day is never due', [{ kind: 'Form E' }], 'Arrived', false],
    ['is still due after the delivery', due, 'Delivered', true],
    ['is not due after a cancellation', due, 'Cancelled', false],
  ])('%s', async (_name, documents, status, isDue) => {
    const shipment = await ship(server.admin, { documents }, [status, -1]);
    expect(await warnings(shipment, 'documents')).toEqual(
      isDue ? [{ reason: 'documents', day: inDays(0), about: ['Form E'] }] : [],
    );
  });

  test('is due again when its file is taken away', async () => {
    const { admin } = server;
    const shipment = await ship(admin, { documents: due });
    const { file_name } = await admin.upload('transaction', 'form-e.txt', 'Form E');
    await admin.update('transaction', shipment.id, { documents: [{ kind: 'Form E', file: file_name }] });
    expect(await warnings(shipment, 'documents')).toEqual([]);
    const { documents } = await admin.update('transaction', shipment.id, {
      documents: [{ kind: 'Form E', file: null }],
    });
    expect(documents).toMatchObject([{ needed_by: inDays(0), file: null, name: null }]);
    expect(await warnings(shipment, 'documents')).toHaveLength(1);
  });
});

test('a list has the most urgent first, on every page, unless it is sorted', async () => {
  const { admin } = await ownServer();
  const arrived = ['Arrived', -1];
  await ship(admin, { bl: 'quiet' }, ['Arrived', -20]);
  await ship(admin, { bl: 'overdue by 2', eta: inDays(-2) }, ['Departed', -1]);
  await ship(admin, { bl: 'overdue by 9', eta: inDays(-9) }, ['Departed', -1]);
  await ship(admin, { bl: 'held' }, ['Arrived', -4], ['On Hold', -3]);
  await ship(admin, { bl: 'document', documents: [{ kind: 'B/L', needed_by: inDays(-4) }] }, arrived);
  const both = await ship(
    admin,
    { bl: 'free time, and held', last_free_day: inDays(1) },
    ['Arrived', -3],
    ['On Hold', -1],
  );
  await ship(admin, { bl: 'late box', containers: [{ number: 'A', return_by: inDays(-1) }] }, [
    'Delivered',
    -5,
  ]);
  await ship(admin, { bl: 'fine' }, arrived);

  const listed = async (query) =>
    (await admin.read('transaction/datatables', query)).result.map(({ bl }) => bl);
  const all = [
    'late box',
    'free time, and held',
    'document',
    'held',
    'overdue by 9',
    'overdue by 2',
    'quiet',
  ];
  expect(await listed({ attention: 'any' })).toEqual(all);
  expect(await listed({ attention: 'any', pagesize: 2, current_page: 2 })).toEqual(all.slice(2, 4));
  expect(await listed({ attention: 'held' })).toEqual(['held', 'free time, and held']);
  expect(await listed({ attention: 'overdue', sort_column: 'bl', sort_direction: 'asc' })).toEqual([
    'overdue by 2',
    'overdue by 9',
  ]);
  expect((await admin.read('transaction', { attention: 'quiet' }))[0].attention).toEqual([
    { reason: 'quiet', day: inDays(-20), about: [] },
  ]);
  expect((await admin.read('transaction/detail', { id: both.id })).attention).toEqual([
    { reason: 'free_time', day: inDays(1), about: [] },
    { reason: 'held', day: inDays(-1), about: [] },
  ]);
  const exported = rowsOfCsv(await exportFile(admin, 'transaction', { attention: 'any' }));
  expect(exported.map((row) => row['B/L Number'])).toEqual(all);
  expect(exported[3]['Needs Attention']).toBe(`Held since ${formatDay(inDays(-3))}`);
  expect((await admin.read('dashboard/attention')).map(({ total }) => total)).toEqual([2, 2, 1, 1, 1, 1]);
});
