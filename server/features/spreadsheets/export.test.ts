import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { loadCatalogue } from '../../../resources';
import * as define from '../../../resources/define';
import { sharedParts } from '../../../resources/define/fields';
import { decimals } from '../../testing/decimals';
import { unzip } from '../../testing/files';
import { sampleRecord } from '../../testing/samples';
import { createShipment } from '../../testing/shipments';
import { commit, exportFile, importFile, rowsOfCsv } from '../../testing/spreadsheets';
import { sharedServer } from '../../testing/test-server';

const FORMATS = ['csv', 'xlsx'];

const tricky = fc.constantFrom(
  ...`=1+1|+62|-|@x|'=a|''+|'|="7"|007|a,b|a;b|"|a"b|_x000D_|<&>|\u0001|é|😀|sep=;| `.split('|'),
);
const words = (...more) =>
  fc
    .array(fc.oneof(tricky, fc.string({ unit: 'grapheme-ascii', maxLength: 6 }), ...more), {
      minLength: 1,
      maxLength: 3,
    })
    .map((parts) => parts.join('').trim() || 'x');
const moments = fc.date({ min: new Date('1900-01-02'), max: new Date('2199-12-30'), noInvalidDate: true });
const days = moments.map((date) => date.toISOString().slice(0, 10));

/** For each type, its field and its values. Those without values never come from a file. */
const TYPES = {
  text: [define.text({ label: 'Text', multiline: true }), words(fc.constant('\n'))],
  integer: [define.integer({ label: 'Integer' }), fc.integer({ min: -2e9, max: 2e9 })],
  decimal: [define.decimal({ label: 'Decimal', scale: 3 }), decimals(3)],
  money: [define.money({ label: 'Money', currency: 'IDR' }), decimals(2)],
  toggle: [define.toggle({ label: 'Toggle', default: 1 }), fc.constantFrom(0, 1)],
  day: [define.day({ label: 'Day' }), days],
  instant: [
    define.instant({ label: 'Instant' }),
    moments.map((date) => `${date.toISOString().slice(0, 19)}Z`),
  ],
  color: [define.color({ label: 'Color' }), fc.constantFrom('#000000', '#1e1000')],
  choice: [
    define.choice({ label: 'Choice', choices: { a: { en: 'Air', id: 'Udara' }, s: 'Sea' } }),
    fc.constantFrom('a', 's'),
  ],
  timeZone: [define.timeZone({ label: 'Zone' }), fc.constantFrom('Asia/Makassar', 'Etc/GMT+7')],
  emails: [define.emails({ label: 'Emails' }), fc.subarray(['+a@example.com', 'b@example.com'])],
  icon: [define.icon({ label: 'Icon' }), fc.constant('anchor')],
  reference: [define.reference('port', { label: 'Port' }), fc.integer({ min: 1, max: 30 })],
  references: [
    define.references('port', { label: 'Ports' }),
    fc.uniqueArray(fc.integer({ min: 1, max: 30 }), { maxLength: 3 }),
  ],
  rows: [
    define.rows({
      label: 'Rows',
      max: 5,
      fields: { seal: define.text({ label: 'Seal', required: true }), on: define.day({ label: 'On' }) },
    }),
    fc.uniqueArray(fc.record({ seal: words(), on: fc.option(days) }), {
      maxLength: 3,
      selector: ({ seal }) => seal.toLowerCase().replace(/\s+/g, ' '),
    }),
  ],
  password: [define.password({ label: 'Password' })],
  image: [define.image({ label: 'Image' })],
  file: [define.file({ label: 'File', nameIn: 'name' })],
  count: [],
};
const nameOf = (type) => (type === 'reference' ? 'port_id' : `a_${type.toLowerCase()}`);
const typed = Object.entries(TYPES).filter(([, [field]]) => field);
const sample = define.defineResource({
  name: 'sample',
  label: 'Sample',
  idPrefix: 'SA',
  fields: {
    name: define.uniqueName(),
    ...Object.fromEntries(typed.map(([type, [field]]) => [nameOf(type), field])),
  },
});
const inputs = fc.record(
  Object.fromEntries(
    typed
      .filter(([, [, values]]) => values)
      .map(([type, [, values]]) => [nameOf(type), fc.option(values, { freq: 8 })]),
  ),
);

const server = sharedServer({ resources: [sample] });

test('the round trip covers every type of field', () => {
  expect(Object.keys(TYPES).sort()).toEqual(Object.keys(sharedParts).sort());
});

test.each(FORMATS)(
  'an export as %s, imported again, changes nothing; and it rebuilds what was deleted',
  async (format) => {
    const { admin } = server;
    const contents = async () =>
      (await admin.read('sample', { sort_column: 'name' })).map(
        ({ id, created_at, updated_at, ...rest }) => rest,
      );

    const property = fc.asyncProperty(fc.array(inputs, { minLength: 1, maxLength: 8 }), async (records) => {
      for (const { id } of await admin.read('sample')) await admin.delete(`sample/delete/${id}`);
      for (const [at, input] of records.entries())
        await admin.create('sample', { ...input, name: `=Record ${at}` });
      const [before, file] = [await contents(), await exportFile(admin, 'sample', { format })];

      expect(await commit(admin, 'sample', file)).toMatchObject({
        errors: [],
        warnings: [],
        unchanged: records.length,
      });
      expect(await contents()).toEqual(before);

      for (const { id } of await admin.read('sample')) await admin.delete(`sample/delete/${id}`);
      expect(await commit(admin, 'sample', file)).toMatchObject({ errors: [], created: records.length });
      expect(await contents()).toEqual(before);
    });
    await fc.assert(property, { seed: 20_260_817, numRuns: 20 });
  },
);

describe.each(loadCatalogue().all)('$name', (resource) => {
  test.each(FORMATS)('is exported as %s in every language, and comes back unchanged', async (format) => {
    await sampleRecord(server, resource);
    const total = (await server.admin.read(resource.api)).length;
    for (const language of ['en', 'id']) {
      const get = (path) =>
        server.admin.raw('GET', `${resource.api}/${path}?format=${format}`, {
          headers: { 'accept-language': language },
        });
      const response = await get('export');
      expect(response.status).toBe(200);
      if (resource.permissions.create.length === 0) continue;

      const report = await commit(server.admin, resource.api, await response.arrayBuffer());
      expect(report).toMatchObject({ errors: [], warnings: [], unchanged: total });
      const template = (
        await importFile(server.admin, resource.api, await (await get('import/template')).arrayBuffer())
      ).data;
      expect(Object.keys(template.mapping)).toEqual(template.fields.map(({ name }) => name).slice(1));
    }
  });
});

test('text that would not be read from a new row is unchanged in its own', async () => {
  for (const name of ['#N/A', '1E+5', 'Total', 'a\u00a0b']) await server.admin.create('level', { name });
  for (const format of FORMATS) {
    expect(
      await commit(server.admin, 'level', await exportFile(server.admin, 'level', { format })),
    ).toMatchObject({ errors: [], warnings: [], created: 0, updated: 0 });
  }
});

test('an export holds what the search and filters select, in order, with names for references', async () => {
  for (const bl of ['PICK-2', 'PICK-1', 'PICK-3'])
    await createShipment(server.admin, { bl, remark: '=HYPERLINK("x");@y', publish: bl !== 'PICK-3' });
  const query = { search: 'pick', publish: 1, sort_column: 'bl', sort_direction: 'asc', pagesize: 1 };

  expect(rowsOfCsv(await exportFile(server.admin, 'transaction', query))).toMatchObject(
    ['PICK-1', 'PICK-2'].map((bl) => ({
      'B/L Number': bl,
      'Cargo Type': 'General',
      ETD: '2026-01-05',
      Remark: `'=HYPERLINK("x");@y`,
      Version: '1',
    })),
  );
  const sheet = String(
    (await unzip(await exportFile(server.admin, 'transaction', { ...query, format: 'xlsx' })))[
      'xl/worksheets/sheet1.xml'
    ],
  );
  expect(sheet).toMatch(/s="2"><v>46027<\/v>/);
  expect(sheet).toMatch(/s="1" t="inlineStr"><is><t [^>]*>=HYPERLINK/);
  expect(sheet).not.toContain('<f>');
});

test('an export has no password, and needs the permission to view', async () => {
  expect(String(await exportFile(server.admin, 'user'))).not.toMatch(/password|argon2/i);
  const clerk = await server.staff(['create user', 'view department']);
  expect((await clerk.get('user/export')).status).toBe(403);
  expect((await clerk.get('division/export')).status).toBe(403);
  expect((await clerk.raw('GET', 'division/export?department_id=1')).status).toBe(200);
  expect(await server.admin.get('user/export', { sort_column: 'password' })).toMatchObject({ status: 400 });
});

test('a list that is too long for a cell is cut and marked, and is refused if it comes back', async () => {
  const invoices = Array.from({ length: 400 }, (_, at) => `LONG/${at}/`.padEnd(100, 'X'));
  const { id } = await createShipment(server.admin, { bl: 'LONGCELL', invoices });
  const file = await exportFile(server.admin, 'transaction', { format: 'xlsx', ids: id });
  const sheet = String(Object.entries(await unzip(file)).find(([path]) => path.includes('sheet1'))[1]);
  const [cell] = /(?<=>)LONG\/0\/[^<]*/.exec(sheet);
  expect([cell.length, cell]).toEqual([32_767, expect.stringMatching(/\[cut: export as CSV/)]);

  const report = await commit(server.admin, 'transaction', file);
  expect(report.errors).toMatchObject([{ message: expect.stringContaining('too long for Excel') }]);
  expect((await server.admin.read(`transaction/show/${id}`)).invoices).toHaveLength(400);
});
