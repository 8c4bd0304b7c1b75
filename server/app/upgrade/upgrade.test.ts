import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { describe, expect, test } from 'vitest';
import {
  defineResource,
  integer,
  reference,
  rows,
  text,
  toggle,
  uniqueName,
} from '../../../resources/define';
import { ownServer, POSTGRES } from '../../testing/test-server';

const label = 'Sample';
const doors = rows({ label, max: 5, fields: { door: text({ label }) } });
const depot = (fields, more = {}) =>
  defineResource({
    name: 'depot',
    label: 'Depot',
    idPrefix: 'DP',
    fields: { name: text({ label }), ...fields },
    ...more,
  });

async function serverWith(fields, ...records) {
  const server = await ownServer({ resources: [depot(fields)] });
  for (const record of records) await server.admin.create('depot', record);
  return server;
}

describe('by itself, start-up', () => {
  test('adds a resource to a database that holds data, with its permissions and menu entry', async () => {
    const server = await ownServer();
    await server.start({
      resources: [
        depot(
          { port_id: reference('port', { label }) },
          { menu: { group: 'master-transactions', icon: 'warehouse' } },
        ),
      ],
    });

    expect((await server.admin.create('depot', { name: 'Marunda', port_id: 1 })).port_name).toBe(
      'Tanjung Priok',
    );
    const { permissions, menus } = await server.admin.read('auth/profile');
    expect(permissions).toEqual(
      expect.arrayContaining(['view depot', 'create depot', 'update depot', 'delete depot']),
    );
    expect(menus.find(({ name }) => name === 'Master Transactions').childrens.at(-1).url).toBe(
      '/admin/master-transactions/depot',
    );
  });

  test('adds fields, giving stored rows their default and making it searchable', async () => {
    const server = await serverWith({}, { name: 'Marunda' });
    const colour = { type: 'color', label, default: '#00ff00', search: true };
    await server.start({
      resources: [depot({ open: toggle({ label, default: 1 }), note: text({ label }), colour, doors })],
    });
    expect(await server.admin.read('depot', { search: '00FF' })).toMatchObject([
      { name: 'Marunda', open: 1, note: null, doors: [] },
    ]);
  });

  test.skipIf(POSTGRES)('keeps no snapshot of a change that failed', async () => {
    const server = await serverWith({});
    const folder = join(server.haluan.config.dataDir, 'snapshots');
    const failing = { id: 'failing', run: () => Promise.reject(new Error('It went wrong')) };
    await expect(server.start({ resources: [depot({})], steps: [failing] })).rejects.toThrow('It went wrong');
    expect(readdirSync(folder)).toEqual([]);
  });

  test.skipIf(POSTGRES)('snapshots SQLite before a change, and only then', async () => {
    const server = await serverWith({});
    const folder = join(server.haluan.config.dataDir, 'snapshots');
    await server.start();
    expect(existsSync(folder)).toBe(false);
    await server.start({ resources: [depot({ note: text({ label }) })] });
    expect(readdirSync(folder)).toHaveLength(1);
  });
});

describe('start-up stops, says what to do and loses nothing, at', () => {
  test.each([
    [
      'a column that no schema claims',
      [depot({ doors })],
      /column "depot.note\w*" that no schema claims.*steps\.ts/,
    ],
    [
      'repeating rows that no schema claims',
      [depot({ note: text({ label }) })],
      /table "depot__doors" that no schema claims/,
    ],
    ['a resource that no schema claims', [], /table "depot\w*" that no schema claims/],
    ['a changed type', [depot({ note: integer({ label }), doors })], /"depot.note\w*"/],
    [
      'a new unique field whose values repeat',
      [depot({ note: text({ label, unique: true }), doors })],
      /Several rows of "depot" have .*same/,
    ],
  ])('%s', async (_case, resources, message) => {
    const server = await serverWith(
      { note: text({ label }), doors },
      { note: 'Same', doors: ['A'] },
      { note: 'same' },
    );
    await expect(server.start({ resources })).rejects.toThrow(message);
    await server.start();
    expect(await server.admin.read('depot')).toMatchObject([
      { note: 'Same', doors: [{ door: 'A' }] },
      { note: 'same' },
    ]);
  });

  test('a reference that points elsewhere', async () => {
    const server = await serverWith({ place_id: reference('port', { label }) });
    const starting = server.start({ resources: [depot({ place_id: reference('shipper', { label }) })] });
    await expect(starting).rejects.toThrow(
      'is stored as a reference to port, but its schema says a reference to shipper',
    );
  });

  test('a database from a newer release', async () => {
    const server = await ownServer();
    await server.start({ steps: [{ id: 'from-the-future', run: async () => undefined }] });
    await server.haluan.database.write((db) =>
      db.updateTable('ledger').set({ value: 99 }).where('kind', '=', 'format').execute(),
    );
    await expect(server.start()).rejects.toThrow(/A newer release .* "from-the-future"/);
    await expect(server.start({ steps: [{ id: 'from-the-future' }] })).rejects.toThrow(
      /A newer release .* format is 99/,
    );
  });
});

describe('written steps', () => {
  test('rename fields once, keeping values, search, uniqueness and history', async () => {
    const server = await serverWith(
      { note: text({ label, unique: true }), doors },
      { note: 'Old', doors: ['A'] },
    );
    await server.admin.update('depot', 1, { note: 'Cold Store' });
    const release = {
      resources: [depot({ remark: text({ label, unique: true, search: true }), gates: doors })],
      steps: [
        { id: 'remark', renameField: { resource: 'depot', from: 'note', to: 'remark' } },
        { id: 'gates', renameField: { resource: 'depot', from: 'doors', to: 'gates' } },
      ],
    };
    await server.start(release);
    await server.start(release);

    expect(await server.admin.read('depot', { search: 'COLD' })).toMatchObject([
      { remark: 'Cold Store', gates: [{ door: 'A' }] },
    ]);
    expect((await server.admin.post('depot/store', { remark: 'cold store' })).status).toBe(422);
    const entry = await server.haluan.database.db
      .selectFrom('audit')
      .select('changes')
      .where('action', '=', 'update')
      .executeTakeFirst();
    expect(JSON.parse(entry.changes)).toEqual({ remark: { from: 'Old', to: 'Cold Store' } });
  });

  test('rename a reference, which a deleted record still names', async () => {
    const port = reference('port', { label });
    const server = await serverWith({ port_id: port }, { name: 'Marunda', port_id: 1 });
    const { port_name } = await server.admin.read('depot/show/1');
    await server.admin.delete('depot/delete/1');
    await server.start({
      resources: [depot({ place_id: port })],
      steps: [{ id: '1', renameField: { resource: 'depot', from: 'port_id', to: 'place_id' } }],
    });
    const { result } = await server.admin.read('audit/datatables', { resource: 'depot', action: 'delete' });
    expect(JSON.stringify(result[0])).toContain(port_name);
  });

  test('convert and remove, and cope with a field that a skipped release never added', async () => {
    const server = await serverWith(
      { bays: text({ label }), port_id: reference('port', { label }), doors },
      { bays: '12 bays', port_id: 1, doors: ['A'] },
    );
    const bays = integer({ label });
    await server.start({
      resources: [depot({ bays, doors, later: text({ label }) })],
      steps: [
        { id: '1', renameField: { resource: 'depot', from: 'never_added', to: 'later' } },
        {
          id: '2',
          changeType: { resource: 'depot', field: 'bays', to: bays, convert: (old) => parseInt(old) },
        },
        { id: '3', removeField: { resource: 'depot', field: 'port_id' } },
      ],
    });
    expect(await server.admin.read('depot')).toMatchObject([
      { bays: 12, doors: [{ door: 'A' }], later: null },
    ]);
  });

  test('rename and remove a resource', async () => {
    const server = await serverWith({ doors }, { name: 'Marunda', doors: ['A'] });
    const steps = [{ id: '1', renameResource: { from: 'depot', to: 'yard' } }];
    await server.start({ resources: [depot({ doors }, { name: 'yard' })], steps });
    expect(await server.admin.read('yard')).toMatchObject([{ name: 'Marunda', doors: [{ door: 'A' }] }]);
    await server.start({ resources: [], steps: [...steps, { id: '2', removeResource: 'yard' }] });
    expect((await server.admin.get('yard')).status).toBe(404);
  });

  test('are all undone when one fails', async () => {
    const server = await serverWith({ bays: text({ label }), doors }, { bays: 'many', doors: ['A'] });
    const steps = [
      { id: '1', removeField: { resource: 'depot', field: 'doors' } },
      {
        id: '2',
        changeType: { resource: 'depot', field: 'bays', to: integer({ label }), convert: (old) => old },
      },
    ];
    await expect(server.start({ steps })).rejects.toThrow('The step "2" cannot convert row 1 of "depot"');
    await server.start();
    expect(await server.admin.read('depot')).toMatchObject([{ bays: 'many', doors: [{ door: 'A' }] }]);
  });

  test.skipIf(POSTGRES)(
    'may rebuild a SQLite table without losing its children, but not leave orphans',
    async () => {
      const server = await serverWith({ doors }, { name: 'Marunda', doors: ['A'] });
      const orphaning = { id: '1', run: (db) => sql`delete from depot`.execute(db) };
      await expect(server.start({ steps: [orphaning] })).rejects.toThrow(
        'rows of "depot__doors" without their "depot"',
      );

      async function rebuild(db) {
        const { rows } = await sql`select sql from sqlite_schema where name = 'depot'`.execute(db);
        const statements = [
          rows[0].sql.replace('"depot"', 'copy'),
          'insert into copy select * from depot',
          'drop table depot',
          'alter table copy rename to depot',
        ];
        for (const statement of statements) await sql.raw(statement).execute(db);
      }
      await server.start({ steps: [{ id: '1', run: rebuild }] });
      expect(await server.admin.read('depot')).toMatchObject([{ name: 'Marunda', doors: [{ door: 'A' }] }]);
    },
  );
});

describe('starter records', () => {
  test('stay renamed and deleted', async () => {
    const server = await ownServer();
    const [menu, port] = [
      await server.admin.named('menu', 'Port'),
      await server.admin.named('port', 'Ambon'),
    ];
    await server.admin.update('menu', menu.id, { name: 'Harbours' });
    await server.admin.delete(`port/delete/${port.id}`);
    await server.start();
    expect([await server.admin.named('menu', 'Port'), await server.admin.named('port', 'Ambon')]).toEqual([
      undefined,
      undefined,
    ]);
  });

  test('of a later release give way to a record that staff already made', async () => {
    const server = await serverWith({ name: uniqueName() }, { name: 'MARUNDA' });
    await server.start({
      resources: [
        depot({ name: uniqueName() }, { starter: { a: { name: 'Marunda' }, b: { name: 'Cakung' } } }),
      ],
    });
    expect((await server.admin.read('depot')).map(({ name }) => name)).toEqual(['MARUNDA', 'Cakung']);
  });
});
