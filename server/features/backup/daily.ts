import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { BackupState } from '../../../contract/calls/backup';
import { HOUR_MS, inMs } from '../../clock';
import type { Services } from '../feature';
import { sharedFileStore, openArchive } from './archive';
import { backupTables } from './tables';
import { sha256Of, writeBackup } from './write-backup';

const KEPT = 7;
const NAME = /^haluan-\d{4}-\d\d-\d\dT\d{6}Z\.zip$/;
const HOURS = { between: 24, afterFailure: 1, old: 48 };

const hoursAgo = (hours: number) => inMs(-hours * HOUR_MS);

/** Adds a backup to BACKUP_DIR, and removes the oldest beyond seven, with the files that only they had. */
export async function writeDailyBackup(storage: Services): Promise<void> {
  const folder = storage.config.backupDir;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `haluan-${new Date().toISOString().replace(/:|\.\d+/g, '')}.zip`);
  const archives = async () =>
    (await readdir(folder))
      .filter((name) => NAME.test(name))
      .sort()
      .map((name) => join(folder, name));
  const pooled = async () =>
    (await readdir(join(folder, 'files'), { recursive: true }).catch(() => [])).filter(
      (name) => name !== basename(name),
    );

  const known = await filesOf((await archives()).slice(-1)).catch(() => undefined);
  const { missing } = await writeBackup(storage, path, {
    // Every archive depends on the one copy, so it is checked each time.
    async hashOf(name) {
      const copy = known?.has(name) && (await sharedFileStore(path).read(name));
      return copy && sha256Of(await buffer(copy)) === known?.get(name) ? known.get(name) : undefined;
    },
    put: sharedFileStore(path).put,
  });
  if (missing.length > 0)
    storage.log.warn({ missing: missing.slice(0, 10) }, 'The backup lacks files that are not in the store');

  const all = await archives();
  const leftOver = (await readdir(folder))
    .filter((name) => /^haluan-.*\.partial$/.test(name))
    .map((name) => join(folder, name));
  for (const old of [...all.slice(0, -KEPT), ...leftOver]) await rm(old);
  // While an archive cannot be read, nobody knows which files it needs, so all stay.
  const needed = await filesOf(all.slice(-KEPT)).catch(() => undefined);
  for (const name of await pooled())
    if (needed && !needed.has(basename(name))) await rm(join(folder, 'files', name));
}

async function filesOf(paths: readonly string[]): Promise<Map<string, string>> {
  const hashes = new Map<string, string>();
  for (const path of paths) {
    const archive = await openArchive(path);
    archive.close();
    for (const { name, sha256 } of archive.manifest.files) hashes.set(name, sha256);
  }
  return hashes;
}

/** Runs `backUp` if one is due and no other process has taken it on, and notes how it went. */
export async function backUpIfDue(
  { database, log }: Pick<Services, 'database' | 'log'>,
  backUp: () => Promise<unknown>,
): Promise<void> {
  const run = await database.write(async (db) => {
    const last = await backupTables(db)
      .selectFrom('backup_run')
      .selectAll()
      .orderBy('id', 'desc')
      .limit(1)
      .executeTakeFirst();
    if (last && last.at > hoursAgo(last.state === 'ok' ? HOURS.between : HOURS.afterFailure))
      return undefined;
    return backupTables(db)
      .insertInto('backup_run')
      .values({ at: inMs(0), state: 'running' })
      .returning('id')
      .executeTakeFirstOrThrow();
  });
  if (!run) return;

  const outcome = await backUp().then(
    () => ({ state: 'ok' }),
    (error: Error) => {
      log.error({ err: error }, 'The daily backup failed');
      return { state: 'failed', error: error.message.slice(0, 300) };
    },
  );
  await database.write(async (db) => {
    await backupTables(db).updateTable('backup_run').set(outcome).where('id', '=', run.id).execute();
    if (outcome.state === 'ok')
      await backupTables(db).deleteFrom('backup_run').where('id', '<', run.id).execute();
  });
}

export async function backupState({
  database,
  config,
}: Pick<Services, 'database' | 'config'>): Promise<BackupState> {
  const runs = await backupTables(database.db).selectFrom('backup_run').selectAll().orderBy('id').execute();
  const [good, last] = [
    runs.findLast(({ state }) => state === 'ok'),
    runs.findLast(({ state }) => state !== 'running'),
  ];
  const isOld = ((good ?? runs[0])?.at ?? inMs(0)) < hoursAgo(HOURS.old);
  const state = !config.dailyBackup ? 'off' : last?.state === 'failed' ? 'failed' : isOld ? 'old' : 'ok';
  return { state, at: good?.at ?? null, error: last?.error ?? null };
}
