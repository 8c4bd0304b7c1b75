import { describe, expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits';
import { unzip } from '../../testing/files';
import { addStatus, createParties, createShipment, keyOf } from '../../testing/shipments';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ship = (input?) => createShipment(server.admin, { publish: 1, ...input });
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);
const update = ({ id }, input) => server.admin.update('transaction', id, input);
const upload = async (name, client = server.admin) =>
  (await client.upload('transaction', name, `Text of ${name}`)).file_name;
const idsOf = (rows) => rows.map(({ id }) => id);

async function deleteAndRestore(resource, id, between = async () => undefined) {
  expect((await server.admin.delete(`${resource}/delete/${id}`)).status).toBe(200);
  await between();
  const { result } = await server.admin.read('audit/datatables', { resource, record_id: id });
  expect((await server.admin.post(`audit/restore/${result[0].id}`)).status).toBe(200);
}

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

describe('the person in charge', () => {
  const clerk = (name) =>
    server.staff(['view transaction', 'create transaction', 'update transaction'], name);
  const shipAs = async (client, input = {}) =>
    client.create('transaction', {
      ...(await createParties(server.admin)),
      etd: '2026-01-05',
      eta: '2026-01-19',
      ...input,
    });
  const mine = async (client) => idsOf(await client.read('transaction', { mine: 1 }));

  test('is the creator, until a colleague takes over, who is chosen without the right to view users', async () => {
    const [day, night] = [await clerk('Day Desk'), await clerk('Evening Desk')];
    const ids = idsOf([await shipAs(day), await shipAs(day, { assignee_id: null })]);
    expect([await mine(day), await mine(night)]).toEqual([ids, []]);

    expect(await day.read('user', { select2: true, search: 'evening' })).toEqual([
      { id: night.user.id, name: 'Evening Desk' },
    ]);
    expect((await day.get('user')).status).toBe(403);
    await day.post('transaction/bulk_assign', { ids, assignee_id: night.user.id });
    expect([await mine(day), await mine(night)]).toEqual([[], ids]);
    expect((await day.get('transaction', { mine: 'perhaps' })).status).toBe(400);
    expect(idsOf(await day.read('transaction', { mine: 0, ids: ids.join() }))).toEqual(ids);
  });

  test('cannot be inactive when chosen, and stays when deactivated later', async () => {
    const leaver = await clerk('Former Desk');
    const [own, other] = [await shipAs(leaver), await ship()];
    await server.admin.update('user', leaver.user.id, { status: 0 });
    for (const [path, body] of [
      [`update/${other.id}`, {}],
      ['bulk_assign', { ids: [other.id, own.id] }],
    ]) {
      const { status, data } = await server.admin.post(`transaction/${path}`, {
        ...body,
        assignee_id: leaver.user.id,
      });
      expect([status, Object.keys(data)]).toEqual([422, ['assignee_id']]);
    }
    expect(await update(own, { goods: 'Tea', assignee_id: leaver.user.id })).toMatchObject({
      assignee_name: 'Former Desk',
    });
  });

  test('can be deleted after only entering shipments, but not while in charge of one that was handed over', async () => {
    const temp = await clerk('Holiday Desk');
    const [own, handed] = [await shipAs(temp), await ship({ assignee_id: temp.user.id })];
    expect((await server.admin.delete(`user/delete/${temp.user.id}`)).status).toBe(409);
    expect((await show(own)).assignee_id).toBe(temp.user.id);

    await update(handed, { assignee_id: null });
    await deleteAndRestore('user', temp.user.id, async () =>
      expect((await show(own)).assignee_id).toBeNull(),
    );
    expect((await show(own)).assignee_name).toBe('Holiday Desk');
  });
});

describe('documents and notes', () => {
  test('only a shared document is on the private link, and all are in the zip', async () => {
    const [invoice, costs] = [await upload('invoice.txt'), await upload('costs.txt')];
    const shipment = await ship({
      bl: 'PAPERS-1',
      documents: [
        { kind: 'Invoice', file: invoice, shared: 1 },
        { kind: 'Costs', file: costs },
        { kind: 'Form E', shared: 1 },
      ],
    });
    const key = keyOf(shipment);
    const fetchFile = (file) =>
      server.visitor.raw('GET', `public/tracking/file?${new URLSearchParams({ key, file })}`);
    expect((await server.visitor.read('public/tracking', { key })).documents).toEqual([
      { kind: 'Invoice', file: invoice, name: 'invoice.txt' },
    ]);
    expect((await server.visitor.read('public/tracking', { id: 'PAPERS-1' })).documents).toBeUndefined();
    expect([await (await fetchFile(invoice)).text(), (await fetchFile(costs)).status]).toEqual([
      'Text of invoice.txt',
      404,
    ]);

    const { file } = await server.admin.read(`transaction/download_all_evidence/${shipment.id}`);
    expect(Object.keys(await unzip(Buffer.from(file, 'base64')))).toEqual([
      'Documents/invoice.txt',
      'Documents/costs.txt',
    ]);

    await update(shipment, { documents: [{ kind: 'Invoice', shared: 0 }] });
    expect((await fetchFile(invoice)).status).toBe(404);
  });

  test("of two documents of one kind, neither gets the other's sharing, nor a new file the old one's name", async () => {
    const [first, second, third] = [
      await upload('first.txt'),
      await upload('second.txt'),
      await upload('third.txt'),
    ];
    const shipment = await ship({
      documents: [
        { kind: 'Invoice', file: first, shared: 1 },
        { kind: 'Invoice', file: second },
      ],
    });
    expect(
      (await update(shipment, { documents: [{ kind: 'Invoice', file: second }] })).documents,
    ).toMatchObject([{ name: 'second.txt', shared: 0 }]);
    expect(
      (await update(shipment, { documents: [{ kind: 'Invoice', file: third }] })).documents,
    ).toMatchObject([{ name: 'third.txt' }]);
  });

  test('a deleted shipment comes back with its documents, its notes and their authors, and nobody new in charge', async () => {
    const writer = await server.staff(['update transaction'], 'Customs Desk');
    const created = await ship({
      documents: [{ kind: 'Invoice', file: await upload('kept.txt'), shared: 1 }],
    });
    const shipment = await update(created, { assignee_id: null });
    const note = await writer.create('transaction_note', {
      transaction_id: shipment.id,
      text: 'Inspection on Monday',
    });
    await deleteAndRestore('transaction', shipment.id);

    expect(await show(shipment)).toMatchObject({ documents: shipment.documents, assignee_id: null });
    expect(
      await (await server.admin.raw('GET', `transaction/file/${shipment.documents[0].file}`)).text(),
    ).toBe('Text of kept.txt');
    expect(await server.admin.read('transaction_note', { transaction_id: shipment.id })).toMatchObject([
      { text: 'Inspection on Monday', created_by: 'Customs Desk', created_at: note.created_at },
    ]);
    expect(
      JSON.stringify(await server.visitor.read('public/tracking', { key: keyOf(shipment) })),
    ).not.toMatch('Monday');
  });
});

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
    await deleteAndRestore('transaction', two.id, async () => expect(await teuOf(one)).toEqual(['2.00']));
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
