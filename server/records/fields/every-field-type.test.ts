import { beforeAll, describe, expect, test } from 'vitest';
import { CONDITIONS_BY_KIND } from '../../../contract/filters';
import * as define from '../../../resources/define';
import { sharedPart, sharedParts, shownKey } from '../../../resources/define/fields';
import { PASSWORD } from '../../testing/accounts';
import { picture } from '../../testing/files';
import { bodyOf } from '../../testing/samples';
import { sharedServer } from '../../testing/test-server';

const label = 'Sample';
const png = async (color) => new File([await picture(color).png().toBuffer()], 'a.png');
const upload = async (api, name) => (await server.admin.upload(api, name, name)).file_name;
const anAddress = expect.stringMatching(/^\/api\/image\/\w+\.webp$/);

/**
 * For each type: a field, two inputs in rising order with how they read back, and inputs that are refused.
 * The two ports are the starters Tanjung Priok (1) and Surabaya (2).
 */
const CASES = {
  text: {
    field: define.text({ label }),
    values: [
      ['  apel  ', 'apel'],
      ['Béta 100%_', 'Béta 100%_'],
    ],
    refused: [{}, [], true, 1.5, 'a\nb', 'a\0b', '\ud800', 'x'.repeat(256)],
  },
  integer: {
    field: define.integer({ label, min: -5 }),
    values: [
      ['-5', -5],
      [10, 10],
    ],
    refused: [1.5, '1e3', 'ten', -6, 2 ** 31, true],
  },
  decimal: {
    field: define.decimal({ label, scale: 3, min: 0 }),
    values: [
      [9.5, '9.500'],
      [' 10.2500 ', '10.250'],
    ],
    refused: ['1,5', '1.250,50', '1e3', '0.0005', -1, '1234567890123.456', true, {}],
  },
  money: {
    field: define.money({ label, currency: 'IDR' }),
    values: [
      ['-1250.5', '-1250.50'],
      [999_999_999_999_999, '999999999999999.00'],
    ],
    refused: ['Rp 5', 1e15, 0.1 + 0.2],
  },
  toggle: {
    field: define.toggle({ label }),
    values: [
      [false, 0],
      ['1', 1],
    ],
    refused: [2, 'maybe', {}],
    empty: 0,
  },
  day: {
    field: define.day({ label }),
    values: [
      ['2024-02-29', '2024-02-29'],
      [' 2026-12-31 ', '2026-12-31'],
    ],
    refused: [
      '2026-02-30',
      '2026-02-29',
      '2026-13-01',
      '31/12/2026',
      '0026-01-01',
      '2026-01-01T00:00:00Z',
      20260101,
    ],
  },
  instant: {
    field: define.instant({ label }),
    values: [
      ['2026-08-17T10:00+09:00', '2026-08-17T08:00:00+07:00'],
      ['2026-08-17 09:00', '2026-08-17T09:00:00+07:00'],
    ],
    refused: ['2026-02-30T10:00', '2026-08-17T24:00', '2026-08-17T10:00+25:00', 'yesterday', 1_700_000_000],
  },
  color: {
    field: define.color({ label }),
    values: [
      ['#0AF', '#00aaff'],
      ['#B91C1C', '#b91c1c'],
    ],
    refused: ['red', '#12', '#fff;x', 0],
  },
  choice: {
    field: define.choice({ label, choices: { air: 'Air', sea: 'Sea' } }),
    values: [
      ['AIR', 'air'],
      ['sea', 'sea'],
    ],
    refused: ['rail', 'constructor', 1],
  },
  timeZone: {
    field: define.timeZone({ label }),
    values: [
      ['Asia/Ho_Chi_Minh', 'Asia/Ho_Chi_Minh'],
      ['asia/jayapura', 'Asia/Jayapura'],
    ],
    refused: ['WIB+7', 'Mars/Olympus', 7],
  },
  emails: {
    field: define.emails({ label }),
    values: [
      [' Ani@example.com; ani@example.com ', ['ani@example.com']],
      [
        ['budi@example.org', 'cici@example.org'],
        ['budi@example.org', 'cici@example.org'],
      ],
    ],
    operands: ['ani@example.com', 'budi@example.org'],
    refused: ['ani', [7], 'a@example.com\r\nBcc:b@example.com', 'Ani <a@example>'],
    empty: [],
  },
  icon: {
    field: define.icon({ label }),
    values: [
      ['anchor', 'anchor'],
      ['mdi-ferry', 'mdi-ferry'],
    ],
    refused: [{}, 'a\nb'],
  },
  password: {
    field: define.password({ label }),
    values: [
      [PASSWORD, undefined],
      [`${PASSWORD}!`, undefined],
    ],
    refused: ['too short', 'Password123', 'aaaaaaaaaaaa', 12_345_678_901],
  },
  image: {
    field: define.image({ label }),
    values: [
      [() => png('red'), anAddress],
      [() => png('blue'), anAddress],
    ],
    refused: [new File(['<html>'], 'a.png'), 'https://example.com/a.png'],
  },
  file: {
    field: define.file({ label, nameIn: 'name' }),
    values: [
      [(api) => upload(api, 'a.txt'), expect.stringMatching(/^\w{32}$/)],
      [(api) => upload(api, 'b.txt'), expect.stringMatching(/^\w{32}$/)],
    ],
    refused: ['../haluan.sqlite', '0'.repeat(32)],
  },
  reference: {
    name: 'sample_id',
    field: define.reference('port', { label }),
    values: [
      ['2', 2],
      [1, 1],
    ],
    operands: ['Surabaya', 'Tanjung Priok'],
    refused: [999_999, 0, -1, 'Surabaya', 1e30],
  },
  references: {
    field: define.references('port', { label, carry: ['code'] }),
    values: [
      [[2, '2'], [{ id: 2, name: 'Surabaya', code: 'IDSUB' }]],
      [[{ id: 1 }], [{ id: 1, name: 'Tanjung Priok', code: 'IDTPP' }]],
    ],
    refused: [2, [999_999], ['x']],
    empty: [],
  },
  rows: {
    field: define.rows({
      label,
      max: 2,
      fields: { seal: define.text({ label, required: true }), kg: define.integer({ label }) },
    }),
    values: [
      [[{ seal: ' ' }, { seal: 'a1', kg: '5' }], [{ seal: 'a1', kg: 5 }]],
      [
        [{ seal: 'z9' }, { seal: 'b2' }],
        [
          { seal: 'z9', kg: null },
          { seal: 'b2', kg: null },
        ],
      ],
    ],
    operands: ['a1', 'z9'],
    refused: ['a1', [{ kg: 5 }], [{ sael: 'a1' }], [{ seal: 'a' }, { seal: 'b' }, { seal: 'c' }]],
    empty: [],
  },
};

const cases = Object.entries(CASES).map(([type, { name = 'sample', ...rest }]) => {
  const api = `with_${type.toLowerCase()}`;
  const fields = { name: define.text({ label: 'Name' }), [name]: rest.field };
  return {
    type,
    name,
    api,
    ...rest,
    resource: define.defineResource({ name: api, label, idPrefix: 'X', fields }),
  };
});
const server = sharedServer({ resources: cases.map(({ resource }) => resource) });

test('every type has its case, but for count, which has no input and is tested below', () => {
  expect([...Object.keys(CASES), 'count'].sort()).toEqual(Object.keys(sharedParts).sort());
});

describe.each(cases)('$type', ({ name, api, field, values, refused, operands, empty = null }) => {
  const { filter, unsortable, writeOnly } = sharedPart(field);
  const bodyWith = async (input) =>
    bodyOf({ [name]: typeof input === 'function' ? await input(api) : input });
  const key = shownKey(name, field);
  let low, high;

  beforeAll(async () => {
    // Stored out of order, so that sorting by id cannot pass for sorting by value.
    high = await server.admin.create(api, await bodyWith(values[1][0]));
    low = await server.admin.create(api, await bodyWith(values[0][0]));
  });

  const idsOf = async (query) =>
    (await server.admin.read(api, query)).map(({ id }) => id).filter((id) => id <= low.id);

  test('is stored and read back', () => {
    expect([low[name], high[name]]).toEqual([values[0][1], values[1][1]]);
  });

  test('is changed, left alone and emptied by updates, and each change is in the history', async () => {
    const { id } = await server.admin.create(api, await bodyWith(values[0][0]));
    const changed = await server.admin.update(api, id, await bodyWith(values[1][0]));
    expect([changed[name], changed.version]).toEqual([values[1][1], 2]);
    expect((await server.admin.update(api, id, { name: 'other' }))[name]).toEqual(changed[name]);
    expect((await server.admin.update(api, id, { [name]: '' }))[name]).toEqual(writeOnly ? undefined : empty);

    const history = server.haluan.database.db
      .selectFrom('audit')
      .selectAll()
      .where('resource', '=', api)
      .where('record_id', '=', id);
    const [, entry] = await history.orderBy('id').execute();
    expect(JSON.parse(entry.changes)[name]).toEqual(
      writeOnly ? {} : expect.objectContaining({ from: values[0][1] }),
    );
  });

  test.each(refused.map((input) => [input]))('refuses %j by its label', async (input) => {
    const { status, data } = await server.admin.post(`${api}/store`, await bodyWith(input));
    expect(status).toBe(422);
    expect(Object.entries(data)).toEqual([
      [expect.stringMatching(`^${name}`), expect.stringMatching(/Sample|a\.png/)],
    ]);
  });

  if (filter && !unsortable) {
    test('sorts both ways', async () => {
      expect(await idsOf({ sort_column: key, sort_direction: 'asc' })).toEqual([low.id, high.id]);
      expect(await idsOf({ sort_column: key, sort_direction: 'desc' })).toEqual([high.id, low.id]);
    });
  }

  if (filter) {
    test.each(CONDITIONS_BY_KIND[filter])('filters by %s', async (condition) => {
      const [lowValue, highValue] = operands ?? [low[name], high[name]];
      const shouted = String(lowValue).toUpperCase();
      const [value, expected] = {
        equal: [filter === 'text' ? shouted : lowValue, [low]],
        not_equal: [lowValue, [high]],
        contain: [shouted.slice(1), [low]],
        not_contain: [shouted.slice(1), [high]],
        start_with: [shouted.slice(0, -1), [low]],
        end_with: [shouted.slice(1), [low]],
        greater_than: [lowValue, [high]],
        greater_than_equal: [highValue, [high]],
        less_than: [highValue, [low]],
        less_than_equal: [highValue, [high, low]],
        is_null: [undefined, []],
        is_not_null: [undefined, [high, low]],
      }[condition];
      expect(await idsOf({ filters: [{ field: key, condition, value }] })).toEqual(
        expected.map(({ id }) => id),
      );
    });
  } else {
    test('cannot be filtered or sorted by', async () => {
      expect((await server.admin.get(api, { filters: [{ field: key, condition: 'is_null' }] })).status).toBe(
        400,
      );
      expect((await server.admin.get(api, { sort_column: key })).status).toBe(400);
    });
  }
});

test('a count follows its children, sorts, filters and cannot be written', async () => {
  const [one, none] = [
    await server.admin.create('consignee', { name: 'One' }),
    await server.admin.create('consignee', { name: 'None', total_address: 9 }),
  ];
  await server.admin.create('consignee_address', { consignee_id: one.id, address: 'Jl. Satu' });
  const counts = async (query) =>
    (await server.admin.read('consignee', query)).map((row) => [row.id, row.total_address]);

  expect(await counts({ sort_column: 'total_address' })).toEqual([
    [none.id, 0],
    [one.id, 1],
  ]);
  expect(
    await counts({ filters: [{ field: 'total_address', condition: 'greater_than', value: '0.5' }] }),
  ).toEqual([[one.id, 1]]);
});
