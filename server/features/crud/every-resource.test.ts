import { beforeAll, describe, expect, test } from 'vitest';
import { displayId } from '../../../contract/display-id';
import { loadCatalogue } from '../../../resources';
import { checkedPermissions } from '../../../resources/define/catalogue';
import { filterKindOf, sharedPart, shownKey } from '../../../resources/define/fields';
import { allFields, fieldOf } from '../../../resources/define/resource';
import { bodyOf, sampleInput, sampleRecord } from '../../testing/samples';
import { sharedServer } from '../../testing/test-server';

/** Nothing here names a resource: a schema is tested by existing. */

const catalogue = loadCatalogue();
const server = sharedServer();
let staff, permissionIds;

beforeAll(async () => {
  staff = await server.staff([]);
  permissionIds = new Map((await server.admin.read('permission')).map(({ id, name }) => [name, id]));
});

const grant = (names) =>
  server.admin.update('role', staff.role.id, {
    permission_ids: names.map((name) => permissionIds.get(name)),
  });

const anyPermissionOf = ({ permissions }) => Object.values(permissions).flat();

test('every starter record is valid', () => {
  expect(server.logLines.filter((line) => line.includes('starter'))).toEqual([]);
});

describe.each(catalogue.all)('$name', (resource) => {
  const { api, permissions, parent, fields } = resource;
  const can = (action) => permissions[action].length > 0;
  const editable = Object.keys(fields).find(
    (name) => fields[name].type === 'text' && !fields[name].fixed && !fields[name].derived,
  );
  const storeBody = async () => bodyOf(await sampleInput(server, resource));

  const referrers = catalogue.all.filter((other) =>
    allFields(other).some(({ target }) => target === resource.name),
  );
  const parentPages = catalogue.all.filter(({ detail }) => detail?.children?.includes(resource.name));

  const calls = [
    ['GET', () => api, permissions.view],
    ['GET', () => `${api}/datatables`, permissions.view],
    ['GET', () => `${api}?select2=true`, [resource, ...referrers].flatMap(anyPermissionOf)],
    ['GET', (row) => `${api}/show/${row.id}`, [...permissions.view, ...permissions.update]],
    ['POST', (row) => `${api}/show/${row.id}`, [...permissions.view, ...permissions.update]],
    ...[parent?.list, parent?.datatables]
      .filter(Boolean)
      .map((path) => [
        'GET',
        (row) => `${api}/${path}/${row[parent.field]}`,
        [resource, ...parentPages].flatMap((each) => each.permissions.view),
      ]),
    ['POST', () => `${api}/store`, permissions.create, storeBody],
    ['POST', (row) => `${api}/update/${row.id}`, permissions.update, () => ({})],
    ['DELETE', (row) => `${api}/delete/${row.id}`, permissions.delete],
  ].map(([method, path, needs, body]) => ({
    method,
    path,
    needs,
    body,
    title: `${method} ${path({ id: ':id', [parent?.field]: ':id' })}`,
  }));

  test.each(calls.filter(({ needs }) => needs.length > 0))(
    '$title is 401 without a token, 403 without its permission, and works with it',
    async (call) => {
      const path = call.path(await sampleRecord(server, resource));
      const body = await call.body?.();
      expect(await server.visitor.call(call.method, path, body)).toMatchObject({
        status: 401,
        message: 'Session telah kadaluwarsa',
        data: null,
      });

      await grant([...checkedPermissions(catalogue)].filter((name) => !call.needs.includes(name)));
      expect(await staff.call(call.method, path, body)).toMatchObject({
        status: 403,
        message: "You don't have permission",
        data: null,
      });

      for (const name of call.method === 'GET' ? new Set(call.needs) : []) {
        await grant([name]);
        expect((await staff.call('GET', path)).status, name).toBe(200);
      }

      await grant([call.needs.at(-1)]);
      // The sample's uploads are the administrator's, and attach to nobody else's save.
      const ownBody =
        body && !(body instanceof FormData)
          ? Object.fromEntries(
              Object.entries(body).filter(([name]) => !['rows', 'file'].includes(fields[name].type)),
            )
          : body;
      expect(await staff.call(call.method, path, ownBody)).toMatchObject({
        status: path.endsWith('store') ? 201 : 200,
      });
    },
  );

  test.each(calls.filter(({ needs }) => needs.length === 0))('$title does not exist', async (call) => {
    const path = call.path(await sampleRecord(server, resource));
    expect(await server.admin.call(call.method, path)).toMatchObject({ status: 404, data: null });
  });

  test('a record reads the same in every list and by both verbs of show', async () => {
    const { id } = await sampleRecord(server, resource);
    const shown = await server.admin.read(`${api}/show/${id}`);
    expect((await server.admin.post(`${api}/show/${id}`)).data).toEqual(shown);

    const page = await server.admin.read(`${api}/datatables`, { pagesize: 1 });
    const all = await server.admin.read(api);
    expect(page).toEqual({ result: [all.find((row) => row.id === id)], total_data: all.length });
    expect(shown).toMatchObject(page.result[0]);
    expect(Object.keys(shown).filter((key) => key.includes('__') || key.endsWith('_by_id'))).toEqual([]);
  });

  test('a displayed id finds its record', async () => {
    const { id } = await sampleRecord(server, resource);
    const { result } = await server.admin.read(`${api}/datatables`, {
      search: displayId(resource.idPrefix, id),
    });
    expect(result.map((row) => row.id)).toContain(id);
  });

  test('every column that has a filter can be filtered and sorted by', async () => {
    const { total_data } = await server.admin.read(`${api}/datatables`);
    for (const name of resource.columns) {
      const { unsortable } = sharedPart(fieldOf(resource, name));
      if (!filterKindOf(fieldOf(resource, name))) continue;
      const field = shownKey(name, fieldOf(resource, name));
      const count = async (condition) => {
        const query = { filters: [{ field, condition }], sort_column: unsortable ? 'id' : field };
        return (await server.admin.read(`${api}/datatables`, query)).total_data;
      };
      expect((await count('is_null')) + (await count('is_not_null')), field).toBe(total_data);
    }
  });

  test('an unknown id is 404 and an unknown sort column is 400', async () => {
    for (const id of ['999999', '0', 'abc', '99999999999999999999']) {
      expect(await server.admin.get(`${api}/show/${id}`)).toMatchObject({
        status: 404,
        message: 'Data tidak ditemukan',
      });
    }
    const refused = await server.admin.get(`${api}/datatables`, { sort_column: 'password' });
    expect(refused).toMatchObject({
      status: 400,
      message: expect.stringContaining('Cannot sort by "password"'),
    });
  });

  if (can('create')) {
    test('store names every missing field, and keeps the author', async () => {
      const required = Object.keys(fields).filter(
        (name) => fields[name].required && !fields[name].when && !fields[name].default,
      );
      const refused = await server.admin.post(`${api}/store`, {});
      expect([refused.status, Object.keys(refused.data)]).toEqual([422, required]);

      const stored = await server.admin.post(`${api}/store`, await storeBody());
      expect(stored).toMatchObject({
        status: 201,
        message: 'Berhasil menambahkan data',
        data: { version: 1, created_by: 'Administrator' },
      });
    });
  }

  if (can('update') && editable) {
    test('update changes only what is sent, and refuses an outdated version', async () => {
      const { id } = await sampleRecord(server, resource);
      const before = await server.admin.read(`${api}/show/${id}`);
      const { [editable]: value } = await sampleInput(server, resource);

      const after = await server.admin.update(api, id, {
        [editable]: value,
        version: 1,
        id: 1,
        created_by: 'Nobody',
      });
      expect(after).toEqual({
        ...before,
        [editable]: value,
        version: 2,
        updated_at: after.updated_at,
        updated_by: 'Administrator',
      });
      expect(
        await server.admin.post(`${api}/update/${id}`, { [editable]: before[editable], version: 1 }),
      ).toMatchObject({ status: 409 });
    });
  }

  if (can('update')) {
    test('a row that is sent back as it was read changes nothing', async () => {
      const { id } = await sampleRecord(server, resource);
      const row = await server.admin.read(`${api}/show/${id}`);
      expect(await server.admin.update(api, id, row)).toEqual(row);
    });
  }

  if (can('delete') && can('create')) {
    test('delete removes the record, whose id is never given again', async () => {
      const input = await storeBody();
      const { id } = await sampleRecord(server, resource);
      expect(await server.admin.delete(`${api}/delete/${id}`)).toMatchObject({
        status: 200,
        message: 'Berhasil menghapus data',
      });
      expect((await server.admin.delete(`${api}/delete/${id}`)).status).toBe(404);
      expect((await server.admin.create(api, input)).id).toBeGreaterThan(id);
    });
  }

  if (resource.reorder) {
    test('its records can be put in order, by those who may update them', async () => {
      await sampleRecord(server, resource);
      await sampleRecord(server, resource);
      const ids = (await server.admin.read(api)).map(({ id }) => id).reverse();
      await grant(permissions.view);
      expect((await staff.post(`${api}/reorder`, { ids })).status).toBe(403);
      expect((await server.admin.post(`${api}/reorder`, { ids })).status).toBe(200);
      expect(
        (await server.admin.post(`${api}/reorder`, { ids: [...ids.toReversed(), 999_999] })).status,
      ).toBe(404);
      expect((await server.admin.read(api)).map(({ id }) => id)).toEqual(ids);
    });
  }

  if (resource.public) {
    test('visitors get its public fields and no others, as an array or with a limit as a page', async () => {
      await sampleRecord(server, resource);
      const all = await server.visitor.read(`public/${api}`);
      expect(Object.keys(all[0]).filter((key) => !/_(width|height|path)$/.test(key))).toEqual(
        resource.public.fields,
      );
      expect(await server.visitor.read(`public/${api}`, { limit: 1 })).toEqual({
        result: [all[0]],
        total_data: all.length,
      });
    });
  }

  if (resource.menu) {
    test('its menu entry shows to those who may view it', async () => {
      const urls = async () => {
        const { menus } = await staff.read('auth/profile');
        return menus.flatMap((menu) => [menu, ...menu.childrens]).map(({ url }) => url);
      };
      await grant([]);
      expect(await urls()).not.toContain(`/admin/${resource.route}`);
      await grant([permissions.view[0]]);
      expect(await urls()).toContain(`/admin/${resource.route}`);
    });
  }
});
