import { describe, expect, test } from 'vitest';
import { deleteAndRestore } from '../../testing/history';
import { createParties, createShipment } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const ship = (input?) => createShipment(server.admin, { publish: 1, ...input });
const show = ({ id }) => server.admin.read(`transaction/show/${id}`);
const update = ({ id }, input) => server.admin.update('transaction', id, input);
const idsOf = (rows) => rows.map(({ id }) => id);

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
    await deleteAndRestore(server.admin, 'user', temp.user.id, async () =>
      expect((await show(own)).assignee_id).toBeNull(),
    );
    expect((await show(own)).assignee_name).toBe('Holiday Desk');
  });
});
