import { expect, test } from 'vitest';
import { LIMITS } from '../../../contract/limits';
import { queryWithFilter } from '../../../contract/view-query';
import { ownServer, sharedServer } from '../../testing/test-server';

const server = sharedServer();
const VIEWS = 'transaction/views';

const save = (client, name, more = {}) => client.post(VIEWS, { name, query: 'sort=eta', ...more });
const namesOf = async (client) => (await client.read(VIEWS)).map(({ name }) => name);

test('a view is its owner’s until it is shared, and only they or an administrator remove it', async () => {
  const own = await ownServer();
  const [owner, colleague] = [await own.staff(['view transaction']), await own.staff(['view transaction'])];
  const { data: view } = await save(owner, 'Rolled', { columns: { vessel: true } });
  expect(await owner.read(VIEWS)).toEqual([view]);
  expect([await namesOf(colleague), await namesOf(own.admin)]).toEqual([[], []]);
  expect((await own.admin.delete(`${VIEWS}/${view.id}`)).status).toBe(404);

  await save(owner, 'ROLLED', { is_shared: 1, query: 'sort=etd' });
  expect(await colleague.read(VIEWS)).toMatchObject([{ id: view.id, name: 'ROLLED', query: 'sort=etd' }]);
  expect(await colleague.delete(`${VIEWS}/${view.id}`)).toMatchObject({
    status: 403,
    message: `Only ${view.user_name} or an administrator can remove this view.`,
  });

  await save(colleague, 'Rolled');
  expect(await namesOf(colleague)).toEqual(['ROLLED', 'Rolled']);
  expect((await own.admin.delete(`${VIEWS}/${view.id}`)).status).toBe(200);
  expect([await namesOf(owner), await namesOf(colleague)]).toEqual([[], ['Rolled']]);
});

test('past the limit a new view is refused, and an old one can still be saved again', async () => {
  const own = await ownServer();
  for (let count = 1; count <= LIMITS.savedViews; count += 1)
    await save(own.admin, `View ${count}`, { is_shared: 1 });

  expect((await save(own.admin, 'One more')).data).toEqual({ name: expect.stringContaining('30 views') });
  expect((await save(own.admin, 'View 7', { is_shared: 1 })).status).toBe(200);
  const colleague = await own.staff(['view transaction']);
  expect((await save(colleague, 'Ours', { is_shared: 1 })).data).toEqual({
    is_shared: expect.stringContaining('30 views'),
  });
  expect((await save(colleague, 'Mine')).status).toBe(200);
});

test('a view of a shipper follows it through merges', async () => {
  const { admin } = await ownServer();
  const shippers = [];
  for (const name of ['Kopi', 'Kopi Nusa', 'PT Kopi Nusa'])
    shippers.push(await admin.create('shipper', { name }));
  const [first, second, third] = shippers;
  await save(admin, 'Kopi', {
    query: queryWithFilter('sort=eta', { shipper: first.id, shipper_name: first.name, bl: 'X' }),
  });

  for (const [gone, kept] of [
    [first, second],
    [second, third],
  ]) {
    await admin.post('shipper/merge', { keep: kept.id, ids: [gone.id] });
    const [{ query }] = await admin.read(VIEWS);
    expect(query).toBe(queryWithFilter('sort=eta', { shipper: kept.id, shipper_name: kept.name, bl: 'X' }));
  }
});

test('the views of a user who is deleted go with them', async () => {
  const leaver = await server.staff(['view transaction']);
  await save(leaver, 'Left behind', { is_shared: 1 });
  expect((await server.admin.delete(`user/delete/${leaver.user.id}`)).status).toBe(200);
  expect(await namesOf(server.admin)).not.toContain('Left behind');
});

test.each([
  [' ', 'name is required.'],
  ['x'.repeat(61), 'name has 61 characters, and the limit is 60.'],
])('the name "%s" is refused', async (name, problem) => {
  expect(await save(server.admin, name)).toMatchObject({ status: 422, data: { name: problem } });
});
