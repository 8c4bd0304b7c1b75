import { expect, test } from 'vitest';
import { count, defineResource, reference, text, uniqueName } from '../../resources/define';
import { commit } from '../testing/spreadsheets';
import { ownServer } from '../testing/test-server';

const lane = (more = {}) =>
  defineResource({
    name: 'lane',
    label: 'Lane',
    idPrefix: 'LN',
    fields: {
      origin_id: reference('port', { label: 'Origin' }),
      destination_id: reference('port', { label: 'Destination' }),
    },
    title: (row) => row.origin_name && `${row.origin_name} → ${row.destination_name}`,
    unique: [['origin_id', 'destination_id']],
    ...more,
  });
const trip = defineResource({
  name: 'trip',
  label: 'Trip',
  idPrefix: 'TP',
  fields: {
    truck: text({ label: 'Truck', unique: true }),
    lane_id: reference('lane', { label: 'Lane', search: true }),
  },
  title: (row) => `${row.truck}: ${row.lane_name}`,
});
const [PRIOK, SURABAYA, MAKASSAR] = [1, 2, 9];

async function withLane(more?) {
  const server = await ownServer({ resources: [lane(more), trip] });
  const stored = await server.admin.create('lane', {
    origin: SURABAYA,
    destination: MAKASSAR,
    display_name: 'Mine',
  });
  return { server, admin: server.admin, stored };
}

test.each([false, true])(
  'a title names its record in selects, references, searches and the history (large: %s)',
  async (large) => {
    const { admin, stored } = await withLane({ large });
    const title = 'Surabaya → Makassar';
    await admin.create('lane', { origin: PRIOK, destination: SURABAYA });
    expect(stored).toMatchObject({ display_name: title, version: 1 });
    expect(await admin.read('lane', { select2: true, search: 'makas' })).toMatchObject([
      { id: 1, name: title },
    ]);
    expect(await admin.read('search', { q: '→ makas' })).toMatchObject([{ resource: 'lane', title }]);
    expect((await admin.read('audit/datatables', { resource: 'lane', record_id: 1 })).result).toMatchObject([
      { title },
    ]);

    await admin.create('trip', { truck: 'B', lane: 2 });
    expect(await commit(admin, 'trip', 'Truck,Lane\nA,surabaya - makassar')).toMatchObject({ created: 1 });
    expect(await admin.read('trip', { sort_column: 'lane_name' })).toMatchObject([
      { lane_name: title },
      { truck: 'B' },
    ]);
    expect((await admin.delete('lane/delete/1')).message).toContain(`"${title}"`);
    expect(await commit(admin, 'trip', 'Truck,Lane\nC,Nowhere')).toMatchObject({
      missing: [{ may_create: false }],
      committed: false,
    });
  },
);

test('it follows an edit, and a renamed port through every title that has it, without a new version', async () => {
  const { admin } = await withLane();
  await admin.create('trip', { truck: 'L 9001', lane: 1 });
  await admin.update('port', MAKASSAR, { name: 'Ujung Pandang' });
  expect(await admin.read('trip')).toMatchObject([
    { display_name: 'L 9001: Surabaya → Ujung Pandang', version: 1 },
  ]);

  expect((await admin.update('lane', 1, { origin: PRIOK, version: 1 })).display_name).toBe(
    'Tanjung Priok → Ujung Pandang',
  );
  expect(await admin.read('trip', { search: 'priok' })).toMatchObject([
    { display_name: 'L 9001: Tanjung Priok → Ujung Pandang' },
  ]);
});

test('a restored record has the title of today, and one without a title has its id', async () => {
  const { admin } = await withLane();
  await admin.delete('lane/delete/1');
  const [deletion] = (await admin.read('audit/datatables')).result;
  expect(deletion.title).toBe('Surabaya → Makassar');
  await admin.update('port', SURABAYA, { name: 'Tanjung Perak' });
  await admin.post(`audit/restore/${deletion.id}`);
  await admin.create('lane', {});
  expect((await admin.read('lane')).map((row) => row.display_name)).toEqual([
    'Tanjung Perak → Makassar',
    'LN0002',
  ]);
});

test.each([false, true])(
  'stored records get a new or changed title at start-up (large: %s)',
  async (large) => {
    const { server, admin } = await withLane({ large });
    await admin.create('trip', { truck: 'B', lane: 1 });
    await server.start({ resources: [lane({ large, title: (row) => `To ${row.destination_name}` }), trip] });
    expect(await admin.read('trip', { search: 'to mak' })).toMatchObject([
      { display_name: 'B: To Makassar' },
    ]);
    expect(await admin.read('lane', { search: 'to mak' })).toHaveLength(1);
  },
);

test('a title that counts children follows them as they come, move and go', async () => {
  const yard = defineResource({
    ...{ name: 'yard', label: 'Yard', idPrefix: 'YD' },
    fields: { name: uniqueName(), slots: count('slot', { label: 'Slots' }) },
    title: ({ name, slots }) => `${name} (${slots})`,
  });
  const slot = defineResource({
    ...{ name: 'slot', label: 'Slot', idPrefix: 'SL', parent: { field: 'yard_id' } },
    fields: { name: uniqueName(), yard_id: reference('yard', { label: 'Yard' }) },
  });
  const { admin } = await ownServer({ resources: [yard, slot] });
  const titles = async () => (await admin.read('yard')).map(({ display_name }) => display_name).sort();
  for (const name of ['East', 'West']) await admin.create('yard', { name });
  expect((await admin.create('slot', { name: 'A', yard_id: 1 })).yard_name).toBe('East (1)');
  await admin.update('slot', 1, { yard_id: 2 });
  expect(await titles()).toEqual(['East (0)', 'West (1)']);
  await admin.delete('slot/delete/1');
  expect(await titles()).toEqual(['East (0)', 'West (0)']);
});
