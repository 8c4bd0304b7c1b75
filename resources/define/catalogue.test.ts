import { expect, test } from 'vitest';
import { computed, count, decimal, defineResource, defineScreen, money, reference, rows, text } from '.';
import { schemaFiles } from '..';
import { createCatalogue } from './catalogue';
import { findWarnings } from './mistakes';
import { detailRoute } from './resource';

const label = 'Sample';
const depot = (fields = {}, more = {}) =>
  defineResource({
    name: 'cold_depot',
    label,
    idPrefix: 'DP',
    fields: { name: text({ label }), ...fields },
    ...more,
  });

test('the route, API name and permissions derive from the name, and each can be overridden', () => {
  const plain = depot({}, { menu: { group: 'master-transactions', icon: 'warehouse' } });
  expect(plain).toMatchObject({
    api: 'cold_depot',
    route: 'master-transactions/cold-depot',
    permissions: { view: ['view cold depot'] },
  });
  expect(detailRoute(plain, 7)).toBe('master-transactions/cold-depot/7/cold-depot-detail');
  expect(
    depot({}, { api: 'part', actions: ['update'], permissions: { update: 'update port' } }),
  ).toMatchObject({
    api: 'part',
    permissions: { view: ['view cold depot'], create: [], update: ['update port'], delete: [] },
  });
});

test.each([
  [
    depot({ dock_id: reference('dock', { label }) }),
    'the field "dock_id" refers to "dock", which is no resource',
  ],
  [
    depot({ port: reference('port', { label }) }),
    'the field "port" is a reference, so its name must end in _id',
  ],
  [
    depot({ port_id: reference('port', { label, carry: ['depth'] }) }),
    'the field "port_id" carries "depth", which port does not have',
  ],
  [depot({ port_id: reference('port', { label, within: 'name' }) }), 'the field "port_id" is within "name"'],
  [depot({ version: text({ label }) }), 'the field "version" has a name that every record already uses'],
  [
    depot({ doors: count('port', { label }) }),
    'the field "doors" counts "port", whose parent is not cold_depot',
  ],
  [
    depot({}, { route: 'transactions' }),
    'the route "transactions" is also that of resources/transactions/transaction.ts',
  ],
  [depot({}, { name: 'Cold Depot' }), 'the name "Cold Depot" must be in snake case'],
  [depot({}, { detail: { fields: [], children: ['port'] } }), 'the detail page lists "port"'],
  [depot({}, { columns: ['nmae'] }), 'columns names "nmae", which is no field. Its fields are name.'],
  [depot({}, { tabs: { cold: { label, filter: { cold: 1 } } } }), 'the tab "cold" filters by "cold"'],
  [
    depot({}, { tabs: { cold: { label, filter: {}, sort: 'nmae' } } }),
    'tabs names "nmae", which is no field',
  ],
  [
    depot({}, { usedIn: { resource: 'transaction', filter: 'depot' } }),
    'usedIn names "depot", which is no filter',
  ],
  [depot({}, { unique: ['name'] }), "unique must be a list of sets of fields, as in unique: [['a', 'b']]"],
  [
    depot({ sum: computed({ label, value: String }) }, { unique: [['sum']] }),
    'unique names "sum", which has no stored column',
  ],
  [
    depot({ display_name: text({ label }) }, { title: String }),
    'a title made by a function is read as "display_name"',
  ],
  [depot({ fee: money({ label, currency: 'Rp' }) }), `the field "fee" needs its currency's code`],
  [depot({ kg: decimal({ label, scale: 7 }) }), 'the field "kg" must have a scale from 0 to 6'],
  [
    depot({ stops: rows({ label, max: 1, fields: { dock_id: reference('dock', { label }) } }) }),
    'the field "stops.dock_id" refers to "dock"',
  ],
  [
    depot({ stops: rows({ label, max: 1, fields: { sum: computed({ label, value: String }) } }) }),
    'the field "stops.sum" is computed',
  ],
  [
    depot({}, { menu: { group: 'fleet', icon: 'truck' } }),
    'there is no menu group "fleet". Choose one of master-transactions',
  ],
  [
    defineScreen({ name: 'port', label, menu: { icon: 'truck' } }),
    'the name "port" is also that of resources/shipping/port.ts',
  ],
  [undefined, 'its default export must come from defineResource()'],
])('mistake %# is reported with the name of its file', (resource, mistake) => {
  expect(() => createCatalogue({ ...schemaFiles(), 'resources/shipping/depot.ts': resource })).toThrow(
    `resources/shipping/depot.ts: ${mistake}`,
  );
});

test('a resource that cannot be imported starts, with a warning that has the cure', () => {
  const keyless = (more?) => depot({}, { fields: { kg: decimal({ label }) }, ...more });
  const warningsOf = (resource) => findWarnings({ ...schemaFiles(), 'resources/depot.ts': resource });
  expect(createCatalogue({ 'resources/depot.ts': keyless() }).all).toHaveLength(1);
  for (const resource of [keyless(), keyless({ title: String })])
    expect(warningsOf(resource)).toEqual([
      expect.stringMatching(/^resources\/depot.ts: it cannot be imported.*unique.*naturalKeys/),
    ]);
  for (const more of [{ unique: [['kg']] }, { naturalKeys: [['kg']] }, { actions: ['update'] }])
    expect(warningsOf(keyless(more))).toEqual([]);
});

test("a screen's route and permission derive from its name", () => {
  const screen = defineScreen({
    name: 'rate_board',
    label,
    menu: { group: 'master-transactions', icon: 'truck' },
  });
  expect(createCatalogue({ screen })).toMatchObject({
    all: [],
    screens: [{ route: 'master-transactions/rate-board', permission: 'view rate board' }],
  });
});
