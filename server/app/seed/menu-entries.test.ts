import { expect, test } from 'vitest';
import menu from '../../../resources/access/menu';
import { defineScreen } from '../../../resources/define';
import { SYSTEM } from '../../records/core/actor';
import { saveRecord } from '../../records/save';
import { ownServer } from '../../testing/test-server';

const board = (label, group?) => defineScreen({ name: 'board', label, menu: { group, icon: 'truck' } });
const entriesOf = async ({ admin }) =>
  (await admin.read('menu')).filter(({ url }) => url?.endsWith('/board'));

test('a menu entry follows its schema, goes with it and comes back', async () => {
  const server = await ownServer({ resources: [board('Board', 'master-users')] });
  const others = (await server.admin.read('menu')).filter(({ name }) => name !== 'Board');

  await server.start({ resources: [board('Rate Board')] });
  expect(await entriesOf(server)).toMatchObject([
    { name: 'Rate Board', url: '/admin/board', parent_id: null, permission_name: 'view board' },
  ]);
  await server.start({ resources: [] });
  expect(await server.admin.read('menu')).toEqual(others);
  await server.start();
  expect(await entriesOf(server)).toMatchObject([{ name: 'Board', url: '/admin/master-users/board' }]);
});

test('an entry that staff have renamed or deleted stays so', async () => {
  const server = await ownServer({ resources: [board('Board')] });
  const [{ id }] = await entriesOf(server);
  await server.admin.update('menu', id, { name: 'Ours' });
  await server.start({ resources: [board('Rate Board')] });
  expect(await entriesOf(server)).toMatchObject([{ name: 'Ours' }]);
  await server.admin.delete(`menu/delete/${id}`);
  await server.start();
  expect(await entriesOf(server)).toEqual([]);
});

test('so does one that a command has renamed', async () => {
  const server = await ownServer({ resources: [board('Board')] });
  const [{ id }] = await entriesOf(server);
  await server.haluan.records.write(SYSTEM, (writer) =>
    saveRecord(writer, menu, { id, input: { name: 'Ours' } }),
  );
  await server.start();
  expect(await entriesOf(server)).toMatchObject([{ name: 'Ours' }]);
});
