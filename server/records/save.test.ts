import { describe, expect, test } from 'vitest';
import shipper from '../../resources/shipping/shipper';
import { SYSTEM } from './core/actor';
import { addStatus, createParties, createShipment } from '../testing/shipments';
import { sharedServer } from '../testing/test-server';
import { saveRecord, saveRecords } from './save';

const server = sharedServer();
const historyOf = (resource, id) =>
  server.haluan.database.db
    .selectFrom('audit')
    .selectAll()
    .where('resource', '=', resource)
    .where('record_id', '=', id)
    .orderBy('id')
    .execute();

describe('unique text', () => {
  test('ignores case in any script, and names the record that has it', async () => {
    const { id } = await server.admin.create('shipper', { name: 'Éclair Москва' });
    const { status, data } = await server.admin.post('shipper/store', { name: ' éCLAIR  МОСКВА ' });
    expect([status, data]).toEqual([422, { name: `Name "éCLAIR  МОСКВА" is already used by SP000${id}.` }]);
    expect((await server.admin.update('shipper', id, { name: 'ÉCLAIR МОСКВА' })).name).toBe('ÉCLAIR МОСКВА');
  });

  test('is compared within the parent only', async () => {
    const [departed, arrived] = [
      await server.admin.named('shippment_status', 'Departed'),
      await server.admin.named('shippment_status', 'Arrived'),
    ];
    const { id } = await server.admin.create('shippment_detail', {
      shippment_status_id: arrived.id,
      name: 'Sailed',
    });
    const moved = await server.admin.post(`shippment_detail/update/${id}`, {
      shippment_status_id: departed.id,
    });
    expect(moved.data).toEqual({ name: expect.stringContaining('already used') });
  });

  test('lets ports share a name, and have no code', async () => {
    await server.admin.create('port', { name: 'Surabaya' });
    expect((await server.admin.post('port/store', { name: 'Surabaya' })).status).toBe(201);
    expect((await server.admin.post('port/store', { name: 'Other', code: 'idsub' })).status).toBe(422);
  });
});

describe('two people editing one record', () => {
  test('the second is told who changed it, and nothing is overwritten', async () => {
    const colleague = await server.staff(['update shipper'], 'Morning Desk');
    const { id, version } = await server.admin.create('shipper', { name: 'Before' });
    await colleague.update('shipper', id, { name: 'Theirs', version });

    const { status, message } = await server.admin.post(`shipper/update/${id}`, { name: 'Mine', version });
    expect(status).toBe(409);
    expect(message).toMatch(/^Morning Desk changed this record on \d+ \w+ \d{4}, \d\d:\d\d WIB/);
    expect((await server.admin.read(`shipper/show/${id}`)).name).toBe('Theirs');
  });

  test('of twenty saves of one version, one succeeds', async () => {
    const { id, version } = await server.admin.create('shipper', { name: 'Contested' });
    const answers = await Promise.all(
      Array.from({ length: 20 }, (_, n) =>
        server.admin.post(`shipper/update/${id}`, { name: `Try ${n}`, version }),
      ),
    );
    expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
  });
});

describe('a write', () => {
  test('of many rows stores all or none', async () => {
    const drafts = ['Fine', 'Twice', 'twice'].map((name) => ({ input: { name } }));
    await expect(
      server.haluan.records.write(SYSTEM, (writer) => saveRecords(writer, shipper, drafts)),
    ).rejects.toMatchObject({
      problems: [{}, {}, { name: { key: 'repeated' } }],
    });
    expect(await server.admin.named('shipper', 'Fine')).toBeUndefined();
  });

  test('keeps no read waiting, shows it nothing, and is undone by a failure', async () => {
    const failing = server.haluan.records.write(SYSTEM, async (writer) => {
      await saveRecord(writer, shipper, { input: { name: 'Uncommitted' } });
      expect(await server.admin.named('shipper', 'Uncommitted')).toBeUndefined();
      throw new Error('Changed my mind');
    });
    await expect(failing).rejects.toThrow('Changed my mind');
    expect((await server.admin.post('shipper/store', { name: 'Uncommitted' })).status).toBe(201);
  });

  test('checks the permission itself, whichever call it came by', async () => {
    const actor = { id: 1, name: 'Viewer', isAdministrator: false, permissions: new Set(['view shipper']) };
    const saving = server.haluan.records.write(actor, (writer) =>
      saveRecord(writer, shipper, { input: { name: 'Sneaked' } }),
    );
    await expect(saving).rejects.toMatchObject({ status: 403 });
  });

  test('cannot change a fixed field, or write a derived one', async () => {
    const setting = (await server.admin.read('setting'))[0];
    expect((await server.admin.post(`setting/update/${setting.id}`, { key: 'other' })).data).toEqual({
      key: 'Key cannot be changed.',
    });
    expect((await createShipment(server.admin, { current_status_id: 1 })).current_status_id).toBeNull();
    expect(
      (await server.admin.create('role', { name: 'Pretender', is_administrator: 1 })).is_administrator,
    ).toBe(0);
  });

  test('cannot make a menu its own ancestor, or point it at a script', async () => {
    const top = await server.admin.create('menu', { name: 'Top' });
    const below = await server.admin.create('menu', { name: 'Below', parent_id: top.id });
    const { data } = await server.admin.post(`menu/update/${top.id}`, {
      parent_id: below.id,
      url: 'javascript:alert(1)',
    });
    expect(Object.keys(data)).toEqual(['parent_id', 'url']);
  });
});

describe('the history', () => {
  test('has who made, changed and deleted a record, with references in words', async () => {
    const shipment = await createShipment(server.admin, { bl: 'OLD' });
    const other = await server.admin.create('shipper', { name: 'New Shipper' });
    await server.admin.update('transaction', shipment.id, {
      bl: 'NEW',
      shipper: other.id,
      etd: shipment.etd,
    });
    const status = await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00');
    await server.admin.delete(`transaction/delete/${shipment.id}`);

    const entries = await historyOf('transaction', shipment.id);
    expect(entries.map(({ action, user_name }) => `${user_name}: ${action}`)).toEqual([
      'Administrator: create',
      'Administrator: update',
      'Administrator: delete',
    ]);
    expect(entries.map(({ changes }) => JSON.parse(changes))).toMatchObject([
      null,
      {
        bl: { from: 'OLD', to: 'NEW' },
        shipper_id: { from_name: shipment.shipper_name, to_name: 'New Shipper' },
      },
      { transaction: [{ bl: 'NEW' }], transaction_status: [{ id: status.id }] },
    ]);
  });

  test('never has a password or its hash', async () => {
    const { user } = await server.staff([]);
    await server.admin.update('user', user.id, { password: 'perahu layar biru tua' });
    await server.admin.delete(`user/delete/${user.id}`);
    expect(JSON.stringify(await historyOf('user', user.id))).not.toMatch(/perahu|argon2/);
  });
});

describe('deleting', () => {
  test('a port in use is refused, naming what uses it', async () => {
    const port = await server.admin.create('port', { name: 'Pelabuhan Ratu' });
    const shipment = await createShipment(server.admin);
    const statuses = [];
    for (let n = 0; n < 5; n++)
      statuses.push(
        await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00', { port_id: port.id }),
      );

    const ids = statuses
      .slice(0, 3)
      .map(({ id }) => `TS000${id}`)
      .join(', ');
    expect(await server.admin.delete(`port/delete/${port.id}`)).toMatchObject({
      status: 409,
      message: `"Pelabuhan Ratu" cannot be deleted, because it is used by Transaction Status ${ids} and 2 more.`,
    });

    await server.admin.delete(`transaction/delete/${shipment.id}`);
    expect((await server.admin.get(`transaction_status/show/${statuses[0].id}`)).status).toBe(404);
    expect((await server.admin.delete(`port/delete/${port.id}`)).status).toBe(200);
  });

  test('a consignee takes its addresses along, unless one of them is in use', async () => {
    const [unused, deliveredTo] = [await createParties(server.admin), await createParties(server.admin)];
    await addStatus(server.admin, await createShipment(server.admin), 'Delivered', '2026-01-20T10:00', {
      consignee_address_id: deliveredTo.consignee_address,
    });

    expect((await server.admin.delete(`consignee/delete/${unused.consignee}`)).status).toBe(200);
    expect((await server.admin.get(`consignee_address/show/${unused.consignee_address}`)).status).toBe(404);
    expect((await server.admin.delete(`consignee/delete/${deliveredTo.consignee}`)).status).toBe(409);
    expect((await server.admin.get(`consignee_address/show/${deliveredTo.consignee_address}`)).status).toBe(
      200,
    );
  });
});
