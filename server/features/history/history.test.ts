import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../../resources';
import { inDays } from '../../clock';
import { sweepUploads } from '../attachments/sweep';
import { PASSWORD } from '../../testing/accounts';
import { sampleRecord } from '../../testing/samples';
import { addStatus, createShipment } from '../../testing/shipments';
import { ownServer, sharedServer } from '../../testing/test-server';
import { forgetExpired } from './forget';

const server = sharedServer();
const history = async (query, client = server.admin) => (await client.read('audit/datatables', query)).result;

/** Deletes a record, and gives the path that restores it. */
async function remove(resource, id, admin = server.admin, api = resource) {
  expect((await admin.delete(`${api}/delete/${id}`)).status).toBe(200);
  return `audit/restore/${(await history({ resource, record_id: id }, admin))[0].id}`;
}

describe('the history', () => {
  test('says who changed what, in values and names, and keeps the name of a user who is gone', async () => {
    const [shipment, clerk] = [
      await createShipment(server.admin, { bl: 'TOLD' }),
      await server.staff(['update transaction'], 'Sri'),
    ];
    const other = await server.admin.create('shipper', { name: 'CV Lain' });
    await clerk.update('transaction', shipment.id, { eta: '2026-01-25', shipper: other.id });
    await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00');
    await server.admin.delete(`user/delete/${clerk.user.id}`);

    const changes = {
      eta: { from: '2026-01-19', to: '2026-01-25' },
      shipper_id: expect.objectContaining({ from_name: shipment.shipper_name, to_name: 'CV Lain' }),
    };
    expect(
      await history({ resource: 'transaction', record_id: shipment.id, with_children: true }),
    ).toMatchObject([
      { action: 'create', resource: 'transaction_status' },
      { action: 'update', user_name: 'Sri', title: 'TOLD', changes },
      { action: 'create', user_name: 'Administrator', changes: null },
    ]);
    for (const search of ['sri', 'cv lain', 'told'])
      expect(await history({ search, action: 'update' })).toMatchObject([{ user_name: 'Sri' }]);
    expect(await history({ end_date: '2020-01-01' })).toEqual([]);
  });

  test('has sign-ins, failures and permission changes, and no secret', async () => {
    const clerk = await server.staff(['view port']);
    await server.visitor.post('auth/login', { username: clerk.user.username, password: 'a wrong secret' });
    await server.visitor.post('auth/login', { username: 'a secret in the wrong box', password: 'x' });
    await server.admin.update('user', clerk.user.id, { password: 'another secret one' });
    await server.admin.post(`role/update_role_permission/${clerk.role.id}`, { permission_ids: [] });

    expect(
      (await history({ resource: 'user', record_id: clerk.user.id })).map(({ action }) => action),
    ).toEqual(['update', 'sign_in_failed', 'sign_in', 'create']);
    expect((await history({ resource: 'role' }))[0].changes.permissions).toMatchObject({
      from: [{ name: 'view port' }],
      to: [],
    });
    await remove('user', clerk.user.id);
    expect(
      JSON.stringify(await server.haluan.database.db.selectFrom('audit').selectAll().execute()),
    ).not.toMatch(/secret|argon2|kapal api/);
  });

  test('needs its own permission, and shows a resource only to those who may view it', async () => {
    expect((await (await server.staff(['view port'])).get('audit/datatables')).status).toBe(403);
    const reader = await server.staff(['view audit', 'view port']);
    expect(new Set((await history({ pagesize: 1000 }, reader)).map(({ resource }) => resource))).toEqual(
      new Set(['port']),
    );
    expect(await history({ resource: 'user' }, reader)).toEqual([]);
  });
});

describe('a restore', () => {
  const restorable = loadCatalogue().all.filter(
    ({ name, permissions }) => permissions.delete.length > 0 && name !== 'user',
  );

  test.each(restorable)('brings a $name back as it was', async (resource) => {
    const { version, updated_at: _at, ...row } = await sampleRecord(server, resource);
    const path = await remove(resource.name, row.id, server.admin, resource.api);
    expect((await server.admin.post(path)).data).toMatchObject({ ...row, version: version + 1 });
    expect((await server.admin.post(path)).status).toBe(409);
  });

  test("brings a shipment's statuses and files, for whoever may create one", async () => {
    const shipment = await createShipment(server.admin, { bl: 'BACK-AGAIN', publish: 1 });
    const { file_name } = await server.admin.upload('transaction_status', 'pod.txt', 'signed');
    await addStatus(server.admin, shipment, 'Arrived', '2026-01-19T10:00', {
      evidences: [{ file: file_name }],
    });
    await server.admin.update('consignee', shipment.consignee_id, { status: 0 });
    const seen = () =>
      Promise.all([
        server.visitor.read('public/tracking', { id: 'BACK-AGAIN' }),
        server.admin.read('dashboard/list_by_status', { year: 2026 }),
      ]);
    const [before, path] = [await seen(), await remove('transaction', shipment.id)];

    expect(
      (await (await server.staff(['view audit', 'view transaction', 'create port'])).post(path)).status,
    ).toBe(403);
    expect((await (await server.staff(['create transaction'])).post(path)).data).toEqual({ id: shipment.id });
    expect(await seen()).toEqual(before);
    expect(await server.admin.read('transaction', { search: 'k-aga' })).toMatchObject([
      { id: shipment.id, created_by: 'Administrator' },
    ]);
    expect(await (await server.admin.raw('GET', `transaction_status/file/${file_name}`)).text()).toBe(
      'signed',
    );
  });

  test('says what stands in its way', async () => {
    const shipment = await createShipment(server.admin);
    const [ofShipment, ofShipper] = [
      await remove('transaction', shipment.id),
      await remove('shipper', shipment.shipper_id),
    ];
    await server.admin.create('shipper', { name: shipment.shipper_name });
    expect(await server.admin.post(ofShipment)).toMatchObject({
      status: 409,
      message: expect.stringContaining(`"${shipment.shipper_name}" is deleted too`),
    });
    expect(await server.admin.post(ofShipper)).toMatchObject({
      status: 409,
      message: expect.stringContaining('is already used by SP'),
    });
  });

  test('gives a user back inactive and without a password, and only to one who holds their permissions', async () => {
    const { user } = await server.staff(['delete transaction']);
    const path = await remove('user', user.id);
    expect((await (await server.staff(['create user'])).post(path)).status).toBe(403);
    expect((await server.admin.post(path)).data).toMatchObject({ id: user.id, status: 0 });
    await server.admin.update('user', user.id, { status: 1 });
    expect(
      (await server.visitor.post('auth/login', { username: user.username, password: PASSWORD })).status,
    ).toBe(400);
  });
});

test('in time, a deleted record loses its values and files, and sign-ins and stray uploads go', async () => {
  const { admin, haluan } = await ownServer();
  const upload = async (name) => (await admin.upload('transaction_status', name, name)).file_name;
  const [kept, lost, stray] = [await upload('kept.txt'), await upload('lost.txt'), await upload('stray.txt')];
  const shipments = [await createShipment(admin), await createShipment(admin, { remark: 'Forget me' })];
  for (const [at, file] of [kept, lost].entries())
    await addStatus(admin, shipments[at], 'Departed', '2026-01-05T10:00', { evidences: [{ file }] });
  await admin.update('transaction', shipments[1].id, { remark: 'Forget me too' });
  const path = await remove('transaction', shipments[1].id, admin);

  /** Moves every stored date back, and gives the files that are still there after the housekeeping. */
  async function pass(days) {
    await haluan.database.write(async (db) => {
      for (const [table, column] of [
        ['audit', 'expires_at'],
        ['upload', 'created_at'],
        ['upload', 'loose_since'],
      ]) {
        for (const row of await db.selectFrom(table).selectAll().where(column, 'is not', null).execute()) {
          await db
            .updateTable(table)
            .set({ [column]: inDays((Date.parse(row[column]) - Date.now()) / 86_400_000 - days) })
            .where('id', '=', row.id)
            .execute();
        }
      }
    });
    await forgetExpired(haluan.database);
    await sweepUploads(haluan);
    const streams = await Promise.all([kept, lost, stray].map(haluan.files.read));
    return [kept, lost, stray].filter((_name, at) => streams[at]?.destroy());
  }

  expect(await pass(0)).toEqual([kept, lost, stray]);
  expect(await pass(29)).toEqual([kept, lost]);
  expect(await history({ search: 'forget me' }, admin)).toMatchObject([
    { restorable: true },
    { action: 'update' },
  ]);
  expect(await pass(2)).toEqual([kept]);
  expect(await history({ search: 'forget me' }, admin)).toEqual([]);
  expect(await history({ action: 'delete' }, admin)).toMatchObject([
    { user_name: 'Administrator', changes: null, restorable: false },
  ]);
  expect(await admin.post(path)).toMatchObject({ status: 409, message: expect.stringContaining('30 days') });
  expect(await history({ action: 'sign_in' }, admin)).toHaveLength(1);
  await pass(60);
  expect(await history({ action: 'sign_in' }, admin)).toEqual([]);
  expect(
    await (
      await admin.raw('GET', (await admin.read('banner'))[0].image.replace('/api/', ''))
    ).status,
  ).toBe(200);
});

test('a form with a conflict learns who changed each field since it was opened', async () => {
  const { id } = await createShipment(server.admin);
  const { version } = await server.admin.update('transaction', id, { vessel: 'Before' });
  const [sri, budi] = [
    await server.staff(['update transaction'], 'Sri'),
    await server.staff(['update transaction'], 'Budi'),
  ];
  await sri.update('transaction', id, { remark: 'One', bl: 'HERS' });
  await addStatus(server.admin, { id }, 'Departed', '2026-01-05T10:00');
  await budi.update('transaction', id, { remark: 'Two' });

  const path = `transaction/changed_by/${id}`;
  expect(await sri.read(path, { since_version: version })).toEqual({ remark: ['Sri', 'Budi'], bl: ['Sri'] });
  const viewer = await server.staff(['view transaction']);
  expect((await viewer.get(path, { since_version: version })).status).toBe(403);
});

test('a restored user says that they have no password', async () => {
  const { user } = await server.staff([]);
  expect(await server.admin.read(`user/show/${user.id}`)).toMatchObject({ has_password: 1 });
  await server.admin.post(await remove('user', user.id));
  expect(await server.admin.read(`user/show/${user.id}`)).toMatchObject({ has_password: 0, status: 0 });
});
