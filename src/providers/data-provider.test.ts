import { QueryObserver } from '@tanstack/react-query';
import { beforeAll, describe, expect, test, vi } from 'vitest';
import { picture } from '../../server/testing/files';
import { addStatus, createShipment } from '../../server/testing/shipments';
import { sharedServer } from '../../server/testing/test-server';
import { providersFor } from '../testing/providers';

const server = sharedServer();
const BY_ID = { pagination: { page: 1, perPage: 50 }, sort: { field: 'id', order: 'ASC' } };
const valuesOf = ({ data }, key) => data.map((row) => row[key]);

describe('reading', () => {
  let first, second;
  beforeAll(async () => {
    const zulu = await server.admin.create('shipper', { name: 'Zulu' });
    first = await createShipment(server.admin, {
      bl: 'ALPHA',
      etd: '2026-01-01',
      publish: 1,
      shipper: zulu.id,
    });
    second = await createShipment(server.admin, { bl: 'BRAVO', etd: '2026-01-10', vessel: 'Bahari' });
    await addStatus(server.admin, first, 'Departed', '2026-01-05T08:00');
  });

  test.each([
    [{ q: 'alph' }, ['ALPHA']],
    [{ search: 'brav' }, ['BRAVO']],
    [{ is_publish: true }, ['ALPHA']],
    [{ is_publish: false }, ['BRAVO']],
    [{ etd_gte: '2026-01-10' }, ['BRAVO']],
    [{ etd_gt: '2026-01-10' }, []],
    [{ etd_lt: '2026-01-10', etd_lte: '2026-01-01' }, ['ALPHA']],
    [{ bl_neq: 'alpha' }, ['BRAVO']],
    [{ bl_eq: 'alph' }, []],
    [{ shipper_name_q: 'zul' }, ['ALPHA']],
    [{ shipper_id: 1 }, ['ALPHA']],
    [{ shipper_id: [1] }, ['ALPHA']],
    [{ current_status_id: null }, ['BRAVO']],
    [{ id: [2, 99] }, ['BRAVO']],
    [{ id: [] }, []],
    [{ id: 1 }, ['ALPHA']],
    [{ shipper: 1, shipper_name: 'Its name at the time' }, ['ALPHA']],
    [
      { filters: [{ field: 'vessel', condition: 'contain', value: 'bah' }], etd_gte: '2026-01-01' },
      ['BRAVO'],
    ],
  ])('getList with %j', async (filter, expected) => {
    const { dataProvider } = await providersFor(server);
    const list = await dataProvider.getList('transaction', { ...BY_ID, filter });
    expect([valuesOf(list, 'bl'), list.total]).toEqual([expected, expected.length]);
  });

  test.each([
    [{ colour: 'red' }, 'colour'],
    [{ shipper_id: [1, 2] }, 'takes one value'],
  ])('getList refuses %j instead of dropping it', async (filter, cause) => {
    const { dataProvider } = await providersFor(server);
    await expect(dataProvider.getList('transaction', { ...BY_ID, filter })).rejects.toThrow(cause);
  });

  test('a reference is sorted by its name, and a page past the end is the last one', async () => {
    const { dataProvider } = await providersFor(server);
    const sort = { field: 'shipper_id', order: 'ASC' };
    expect(valuesOf(await dataProvider.getList('transaction', { ...BY_ID, sort }), 'bl')).toEqual([
      'BRAVO',
      'ALPHA',
    ]);
    const pagination = { page: 9, perPage: 1 };
    expect(valuesOf(await dataProvider.getList('transaction', { ...BY_ID, pagination }), 'bl')).toEqual([
      'BRAVO',
    ]);
  });

  test('getOne, getMany and getManyReference each make one call', async () => {
    const { dataProvider, calls } = await providersFor(server);
    expect((await dataProvider.getOne('transaction', { id: String(second.id) })).data.bl).toBe('BRAVO');
    expect(valuesOf(await dataProvider.getMany('port', { ids: [1, '2', 999] }), 'id').sort()).toEqual([1, 2]);
    const reference = (name, target, id) =>
      dataProvider.getManyReference(name, { ...BY_ID, target, id, filter: {} });
    expect((await reference('transaction_status', 'transaction_id', first.id)).total).toBe(1);
    expect(valuesOf(await reference('transaction', 'consignee_id', second.consignee_id), 'bl')).toEqual([
      'BRAVO',
    ]);
    expect(calls).toHaveLength(4);
    expect(calls[0]).toBe(`GET transaction/show/${second.id}`);
  });

  test('getMany takes more ids than one call may have', async () => {
    const { dataProvider } = await providersFor(server);
    const ids = Array.from({ length: 1200 }, (_, at) => 1200 - at);
    expect((await dataProvider.getMany('port', { ids })).data).toHaveLength(32);
  });

  test('a clerk gets the names that a reference needs, of inactive records too, and nothing more', async () => {
    await server.admin.update('consignee', first.consignee_id, { status: 0, phone: '0811 2345 678' });
    const { dataProvider } = await providersFor(server, await server.staff(['view transaction']));
    const { data } = await dataProvider.getMany('consignee', { ids: [first.consignee_id] });
    expect(data).toEqual([{ id: first.consignee_id, name: first.consignee_name }]);
    const offered = await dataProvider.getList('consignee', { ...BY_ID, filter: { q: 'toko' } });
    expect(valuesOf(offered, 'name')).toEqual([second.consignee_name]);
    await expect(dataProvider.getList('consignee', { meta: { options: false } })).rejects.toMatchObject({
      status: 403,
    });
  });
});

describe('writing', () => {
  test('a whole record can be sent back as it was read, as a stock Edit does', async () => {
    const { dataProvider } = await providersFor(server);
    const { id } = await createShipment(server.admin, { invoices: ['A'], notify_emails: ['a@example.com'] });
    const { data: record } = await dataProvider.getOne('transaction', { id });
    const edit = { id, data: { ...record, shipper_id: 1, bl: 'EDITED' }, previousData: record };

    const { data } = await dataProvider.update('transaction', edit);
    expect(data).toMatchObject({
      bl: 'EDITED',
      shipper_id: 1,
      invoices: [{ invoice: 'A' }],
      notify_emails: ['a@example.com'],
    });
    const late = { ...edit, data: { ...record, bl: 'LATE' } };
    await expect(dataProvider.update('transaction', late)).rejects.toMatchObject({ status: 409 });
  });

  test("a time without a zone, as a stock DateTimeInput gives it, is on the browser's clock", async () => {
    const { dataProvider } = await providersFor(server);
    const { id } = await addStatus(
      server.admin,
      await createShipment(server.admin),
      'Departed',
      '2026-01-05T08:00',
      { port_id: 13 },
    );
    const { data } = await dataProvider.update('transaction_status', {
      id,
      data: { date: '2026-01-05T02:00' },
    });
    expect(new Date(data.date)).toEqual(new Date(2026, 0, 5, 2));
  });

  test('a role keeps its permissions, and a user their password, when they are sent back', async () => {
    const { dataProvider } = await providersFor(server);
    const { role, user } = await server.staff(['view port']);
    const { data } = await dataProvider.update('role', {
      id: role.id,
      data: { ...role, description: 'New' },
    });
    expect(data).toMatchObject({ description: 'New', permissions: [{ name: 'view port' }] });
    await dataProvider.update('user', { id: user.id, data: { ...user, name: 'Renamed', password: '' } });
    await expect(server.signIn(user.username)).resolves.toBeDefined();
  });

  test('an image goes as a file, stays when only the title changes, and keeps its version check', async () => {
    const { dataProvider } = await providersFor(server);
    const rawFile = new File([await picture().png().toBuffer()], 'ship.png');
    const { data: made } = await dataProvider.create('banner', {
      data: { title: 'Sea', image: { rawFile } },
    });
    const rename = (title) => dataProvider.update('banner', { id: made.id, data: { ...made, title } });
    expect((await rename('Air')).data).toMatchObject({ title: 'Air', image: made.image });
    await expect(rename('Land')).rejects.toMatchObject({ status: 409 });
  });

  test("errors carry the record's own names, and a stock form gets only those that an input can clear", async () => {
    const { dataProvider } = await providersFor(server);
    const data = { shipper_id: undefined, invoices: [{ invoice: '' }, { invoice: 'x'.repeat(256) }] };
    const error = await dataProvider.create('transaction', { data }).catch((refusal) => refusal);
    expect(Object.keys(error.fields)).toEqual(
      expect.arrayContaining(['shipper_id', 'etd', 'invoices.1.invoice']),
    );
    expect(Object.keys(error.body.errors).sort()).toEqual(['invoices.1.invoice', 'root', 'shipper_id']);
    expect(error.body.errors.root.serverError).toContain('ETD is required.');
  });

  test('updateMany and deleteMany do what they can, and name what was refused', async () => {
    const { dataProvider } = await providersFor(server);
    const data = { time_zone: 'Asia/Tokyo' };
    expect(await dataProvider.updateMany('port', { ids: [30, 31], data })).toEqual({ data: [30, 31] });
    expect(await server.admin.read('port', { ids: '30,31' })).toMatchObject([data, data]);

    await createShipment(server.admin, { origin_port_id: 31 });
    await expect(dataProvider.deleteMany('port', { ids: [30, 31, 32] })).rejects.toMatchObject({
      message: expect.stringContaining('"Los Angeles" cannot be deleted'),
      refusals: [{ id: 31 }],
    });
    expect(await server.admin.read('port', { ids: '30,31,32' })).toMatchObject([{ id: 31 }]);
  });

  test.each([
    ['port', ['port', 'transaction', 'audit']],
    ['transaction_status', ['port', 'transaction', 'audit']],
    ['banner', ['banner', 'audit']],
    ['setting', ['audit', 'profile', 'company settings']],
    ['company', ['company', 'audit']],
  ])('a write to %s loads again only %j', async (name, expected) => {
    const { dataProvider, queryClient } = await providersFor(server);
    const keys = ['port', 'transaction', 'banner', 'company', 'audit', 'profile', 'company settings'];
    const queryFn = vi.fn(({ queryKey }) => queryKey[0]);
    for (const key of keys)
      new QueryObserver(queryClient, {
        queryKey: [key],
        queryFn,
        initialData: key,
        staleTime: Infinity,
      }).subscribe(() => {});
    await dataProvider.deleteMany(name, { ids: [] });
    expect(queryFn.mock.results.map(({ value }) => value)).toEqual(expected);
  });
});
