import { expect, test } from 'vitest';
import { count, defineResource, reference, text } from '.';
import { schemaFiles } from '..';
import { createCatalogue } from './catalogue';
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
  [undefined, 'its default export must come from defineResource()'],
])('mistake %# is reported with the name of its file', (resource, mistake) => {
  expect(() => createCatalogue({ ...schemaFiles(), 'resources/shipping/depot.ts': resource })).toThrow(
    `resources/shipping/depot.ts: ${mistake}`,
  );
});
