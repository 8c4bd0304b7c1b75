import { beforeAll, describe, expect, test } from 'vitest';
import { LIMITS } from '../../contract/limits';
import cargoType from '../../resources/shipping/cargo-type';
import { SYSTEM } from './core/actor';
import { sharedServer } from '../testing/test-server';
import { saveRecords } from './save';

const server = sharedServer();
const names = async (path, query) => {
  const data = await server.admin.read(path, query);
  return (data.result ?? data).map(({ name }) => name);
};

describe('search and sort', () => {
  beforeAll(async () => {
    for (const name of [
      'apel',
      'Zaitun',
      'ÉCLAIR',
      'МОСКВА',
      'Straße',
      '100% Kopi',
      'a_b',
      `O'Neil "X"`,
      'back\\slash',
    ]) {
      await server.admin.create('shipper', { name });
    }
  });

  test.each([
    ['éclair', ['ÉCLAIR']],
    ['москва', ['МОСКВА']],
    ['STRASSE', ['Straße']],
    ['%', ['100% Kopi']],
    ['_', ['a_b']],
    ['\\', ['back\\slash']],
    [`'Neil "`, [`O'Neil "X"`]],
    ["' or 1=1 --", []],
    ['sp2', ['Zaitun']],
    ['TRA0002', []],
  ])('searching %s finds %j', async (search, expected) => {
    expect(await names('shipper/datatables', { search })).toEqual(expected);
  });

  test('sorting ignores case, and pages follow each other', async () => {
    const page = (current_page) =>
      names('shipper/datatables', { sort_column: 'name', sort_direction: 'asc', pagesize: 4, current_page });
    expect(await page(1)).toEqual(['100% Kopi', 'a_b', 'apel', 'back\\slash']);
    expect(await page(2)).toEqual([`O'Neil "X"`, 'Straße', 'Zaitun', 'ÉCLAIR']);
    expect(await page(4)).toEqual([]);
  });

  test('a table has ten rows, newest first, unless asked otherwise', async () => {
    const { result, total_data } = await server.admin.read('port/datatables', {
      search: '',
      sort_column: '',
    });
    expect([result.map(({ id }) => id), total_data]).toEqual([[32, 31, 30, 29, 28, 27, 26, 25, 24, 23], 32]);
    expect(await names('port/datatables', { pagesize: false })).toHaveLength(32);
  });

  test('a negative condition keeps the rows that have no value', async () => {
    await server.admin.create('port', { name: 'Dermaga Desa' });
    const filters = [
      { field: 'code', condition: 'not_contain', value: 'id' },
      { field: 'name', condition: 'start_with', value: 'd' },
    ];
    expect(await names('port', { filters })).toEqual(['Dermaga Desa']);
  });

  test("a day filters instants by the company's day, and an id may be given as displayed", async () => {
    const { id, created_at } = await server.admin.create('shipper', { name: 'Today' });
    const filters = (condition) => [
      { field: 'created_at', condition, value: created_at.slice(0, 10) },
      { field: 'id', condition: 'equal', value: `SP00${id}` },
    ];
    expect(await names('shipper', { filters: filters('equal') })).toEqual(['Today']);
    expect(await names('shipper', { filters: filters('greater_than') })).toEqual([]);
  });

  test.each([
    [{ pagesize: 1001 }, 'pagesize is not valid: it must be a whole number from 1 to 1000'],
    [{ current_page: 0 }, 'current_page'],
    [{ sort_direction: 'up' }, 'asc or desc'],
    [{ sort_column: 'name; drop table shipper' }, 'Choose one of: id, name'],
    [{ search: 'a\0' }, 'search'],
    [{ filters: '[{' }, 'JSON array'],
    [{ filters: [{ field: 'name', condition: 'like' }] }, 'filters.0.condition'],
    [{ filters: [{ field: 'name__folded', condition: 'is_null' }] }, 'Cannot filter by "name__folded"'],
    [{ filters: [{ field: 'id', condition: 'contain', value: 1 }] }, 'does not apply to id'],
    [{ filters: [{ field: 'id', condition: 'equal', value: 'one' }] }, 'id must be a number'],
  ])('%j is refused with its cause', async (query, cause) => {
    expect(await server.admin.get('shipper/datatables', query)).toMatchObject({
      status: 400,
      message: expect.stringContaining(cause),
      data: null,
    });
  });

  test('a list past the limit is refused, not cut short', async () => {
    const drafts = Array.from({ length: LIMITS.plainList }, (_, n) => ({ input: { name: `Type ${n}` } }));
    await server.haluan.records.write(SYSTEM, (writer) => saveRecords(writer, cargoType, drafts));
    for (const path of ['cargo_type', 'cargo_type/datatables?pagesize=false']) {
      expect(await server.admin.get(path)).toMatchObject({
        status: 400,
        message: expect.stringContaining('20,005 rows, and the limit is 20,000'),
      });
    }
  });
});

describe('options', () => {
  const select = { select2: true, limit: 25, order_column: 'name', sort_column: 'asc', field: 'name' };

  test('are limited, searched by title and hint, and carry only what a select shows', async () => {
    expect(await names('port', select)).toHaveLength(25);
    expect(await server.admin.read('port', { ...select, search: 'idtpp' })).toEqual([
      { id: 1, name: 'Tanjung Priok', code: 'IDTPP', time_zone: 'Asia/Jakarta' },
    ]);
  });

  test('follow the order of the schema, and leave out what is inactive unless asked', async () => {
    await server.admin.update(
      'shippment_status',
      (await server.admin.named('shippment_status', 'Cargo Received')).id,
      { status: 0 },
    );
    expect(await names('shippment_status', { ...select, limit: 2 })).toEqual([
      'Booking Confirmed',
      'Export Customs',
    ]);
    expect(await names('shippment_status', { ...select, limit: 2, include_inactive: true })).toEqual([
      'Booking Confirmed',
      'Cargo Received',
    ]);
  });

  test("are narrowed to a parent, and delivery addresses start with the preferred consignee's", async () => {
    const [first, second] = [
      await server.admin.create('consignee', { name: 'A' }),
      await server.admin.create('consignee', { name: 'B' }),
    ];
    await server.admin.create('consignee_address', { consignee_id: first.id, address: 'Jl. Anggrek' });
    await server.admin.create('consignee_address', {
      consignee_id: first.id,
      address: 'Jl. Bekas',
      status: 0,
    });
    await server.admin.create('consignee_address', { consignee_id: second.id, address: 'Jl. Cemara' });

    expect(await names(`consignee_address/list_by_consignee/${first.id}`, select)).toEqual(['Jl. Anggrek']);
    expect(await names('delivery_address', { ...select, prefer: second.id })).toEqual([
      'Jl. Cemara',
      'Jl. Anggrek',
    ]);
    expect((await server.admin.read('delivery_address')).map(({ address }) => address)).toEqual([
      'Jl. Anggrek',
      'Jl. Cemara',
    ]);
    expect((await server.admin.read(`consignee_address/datatable_by_consignee/${first.id}`)).total_data).toBe(
      2,
    );
  });

  test('tell nothing of other fields to someone who may not view the resource', async () => {
    const clerk = await server.staff(['create transaction']);
    const filters = [{ field: 'created_by', condition: 'equal', value: 'nobody' }];
    expect(await clerk.read('consignee', { ...select, filters })).toEqual([
      { id: 1, name: 'A' },
      { id: 2, name: 'B' },
    ]);
    expect((await clerk.get('consignee')).status).toBe(403);
    expect((await clerk.get('role', select)).status).toBe(403);
  });
});

test('the public settings are keys and values, and need no token', async () => {
  expect(await server.visitor.read('public/setting')).toContainEqual({
    key: 'company_name',
    value: 'Haluan Logistik',
  });
});
