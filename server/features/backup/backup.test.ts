import { readdir, readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { schemaFiles } from '../../../resources';
import * as define from '../../../resources/define';
import { createCatalogue } from '../../../resources/define/catalogue';
import { readConfig } from '../../config';
import { currentSchema, openHaluan } from '../../app/haluan';
import { createLog } from '../../log';
import { readRows } from '../../records/read';
import { contentsOf } from '../../testing/contents';
import { addStatus, createShipment } from '../../testing/shipments';
import { emptyStorage, ownServer } from '../../testing/test-server';
import { backUpIfDue, writeDailyBackup } from './daily';
import { restoreBackup } from '../../app/restore-backup';
import { writeBackup } from './write-backup';

const log = createLog('silent');

async function emptyPlace(env = {}) {
  const storage = await emptyStorage();
  onTestFinished(storage.remove);
  const config = readConfig({ ...storage.env, ...env });
  return {
    config,
    restore: (path, more = {}) => restoreBackup(path, { ...currentSchema(), config, log, ...more }),
    async open(work, blueprint?) {
      const haluan = await openHaluan(config, log, blueprint);
      return work(haluan).finally(haluan.close);
    },
  };
}

async function addShipment(admin, text) {
  const shipment = await createShipment(admin, {
    bl: text,
    invoices: [`${text} "é"`],
    remark: 'Two\nlines\u2028',
    weight_kg: '1250.50',
    documents: [
      { kind: 'Invoice', file: (await admin.upload('transaction', 'invoice.txt', text)).file_name },
    ],
  });
  await admin.create('transaction_note', { transaction_id: shipment.id, text });
  const { file_name } = await admin.upload('transaction_status', 'note.txt', text);
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00', { evidences: [{ file: file_name }] });
  return shipment;
}

async function backedUp(options?) {
  const server = await ownServer(options);
  const path = join(server.haluan.config.dataDir, 'backup.zip');
  await addShipment(server.admin, 'FIRST');
  return { server, path, write: () => writeBackup(server.haluan, path) };
}

test('a backup gives the same rows, file bytes and next ids, here and by way of SQLite', async () => {
  const { server, path, write } = await backedUp();
  const gone = await addShipment(server.admin, 'GONE');
  await server.admin.delete(`transaction/delete/${gone.id}`);
  await write();
  const original = await contentsOf(server.haluan);

  for (const place of [await emptyPlace({ DATABASE_URL: '' }), await emptyPlace()]) {
    await place.restore(path);
    await place.open(async (haluan) => {
      expect(await contentsOf(haluan)).toEqual(original);
      expect((await haluan.database.dialect.lastIds(haluan.database.db)).get('transaction')).toBe(gone.id);
      await writeBackup(haluan, path);
    });
  }
});

test('a backup under load is the database of one moment', async () => {
  const { server, path, write } = await backedUp();
  let isDone = false;
  const load = [1, 2, 3].map(async (caller) => {
    for (let turn = 0; !isDone || turn < 3; turn++) await addShipment(server.admin, `LOAD ${caller} ${turn}`);
  });
  await expect
    .poll(async () => (await server.admin.read('transaction')).length, { timeout: 20_000 })
    .toBeGreaterThan(4);
  await write().finally(() => (isDone = true));
  await Promise.all(load);

  const [place, later] = [await emptyPlace(), await contentsOf(server.haluan)];
  await place.restore(path);
  const restored = await place.open(contentsOf);
  expect(later.files).toMatchObject(restored.files);
  for (const table of ['audit', 'transaction__invoices', 'transaction_status'])
    expect(later[table].slice(0, restored[table].length)).toEqual(restored[table]);
  const made = (resource) => restored.audit.filter((entry) => entry.resource === resource).length;
  expect([made('transaction'), restored.transaction__invoices.length]).toEqual(
    Array(2).fill(restored.transaction.length),
  );
  expect(restored.transaction.filter(({ current_status_id }) => current_status_id).length).toBe(
    made('transaction_status'),
  );
});

test('an archive that is cut short or changed is refused before anything is touched', async () => {
  const { path, write } = await backedUp();
  await write();
  const [bytes, place] = [await readFile(path), await emptyPlace()];
  const changed = Buffer.from(bytes);
  changed.write('f', changed.lastIndexOf('FIRST'));

  for (const damaged of [bytes.subarray(0, -100), bytes.subarray(0, 5_000), changed, Buffer.from('no zip')]) {
    await writeFile(path, damaged);
    await expect(place.restore(path)).rejects.toThrow(/damaged.*Nothing has been changed/);
    expect(await readdir(place.config.dataDir)).toEqual([]);
  }
});

test('a database that holds data is replaced only by force', async () => {
  const { server, path, write } = await backedUp();
  await write();
  await addShipment(server.admin, 'AFTERWARDS');
  const options = { ...currentSchema(), config: server.haluan.config, log };
  await server.stop();

  await expect(restoreBackup(path, options)).rejects.toThrow(/already holds data/);
  await restoreBackup(path, { ...options, force: true });
  await server.start();
  const found = async (search) => (await server.admin.read('transaction', { search })).map(({ bl }) => bl);
  expect([await found('irst'), await found('afterwards')]).toEqual([['FIRST'], []]);
  expect((await server.admin.delete(`shipper/delete/1`)).status).toBe(409);
});

test('an archive of an older release is restored and then upgraded, and one of a newer is refused', async () => {
  const depot = (name) =>
    define.defineResource({
      name: 'depot',
      label: 'Depot',
      idPrefix: 'DP',
      fields: { [name]: define.text({ label: 'Name' }) },
    });
  const { server, path, write } = await backedUp({ resources: [depot('nama')] });
  await server.admin.create('depot', { nama: 'Cakung' });
  await write();

  const steps = [
    ...currentSchema().steps,
    { id: 'depot-name', renameField: { resource: 'depot', from: 'nama', to: 'name' } },
  ];
  const [newer, place] = [
    { catalogue: createCatalogue({ ...schemaFiles(), depot: depot('name') }), steps },
    await emptyPlace(),
  ];
  await place.restore(path, newer);
  await place.open(async (haluan) => {
    expect(await readRows(haluan.records.reader, newer.catalogue.get('depot'), [1])).toMatchObject([
      { name: 'Cakung' },
    ]);
    await writeBackup(haluan, path);
  }, newer);
  await expect((await emptyPlace()).restore(path)).rejects.toThrow(/newer release/);
});

test('seven daily backups are kept, which share their files', async () => {
  const { server } = await backedUp();
  const { haluan } = server;
  const folder = haluan.config.backupDir;
  const original = await contentsOf(haluan);
  vi.useFakeTimers({ toFake: ['Date'] });
  onTestFinished(() => void vi.useRealTimers());

  for (let hours = 0; hours < 9 * 24; hours += 13) {
    vi.advanceTimersByTime(13 * 3_600_000);
    await backUpIfDue(haluan, () => writeDailyBackup(haluan));
  }
  const [{ name: harmed }] = original.upload;
  await writeFile(join(folder, 'files', harmed.slice(0, 2), harmed), 'The next backup mends this.');
  vi.advanceTimersByTime(1_000);
  await writeDailyBackup(haluan);
  const archives = (await readdir(folder)).filter((name) => name.endsWith('.zip'));
  expect(archives).toHaveLength(7);
  expect(
    (await readdir(join(folder, 'files'), { recursive: true })).filter((name) => name.includes('/')),
  ).toHaveLength(original.upload.length);

  const place = await emptyPlace();
  await place.restore(join(folder, archives[0]));
  expect(await place.open(contentsOf)).toMatchObject({
    files: original.files,
    transaction: original.transaction,
  });
});

test('administrators are told when the last backup failed or is old', async () => {
  const server = await ownServer({ env: { DAILY_BACKUP: 'on', BACKUP_DIR: '/dev/null/backups' } });
  const { admin, haluan } = server;
  await haluan.database.write((db) =>
    db.insertInto('backup_run').values({ at: '2020-01-01T00:00:00.000Z', state: 'ok' }).execute(),
  );
  expect(await admin.read('dashboard/backup')).toMatchObject({ state: 'old' });
  await backUpIfDue(haluan, () => writeDailyBackup(haluan));
  expect(await admin.read('dashboard/backup')).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('/dev/null/backups'),
  });
  expect((await (await server.staff(['view dashboard'])).get('dashboard/backup')).status).toBe(403);
});
