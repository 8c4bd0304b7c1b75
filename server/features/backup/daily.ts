import { hash } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { BackupState } from '../../../contract/calls/backup';
import { HOUR_MS, inMs } from '../../clock';
import type { Services } from '../feature';
import { sharedFileStore, openArchive } from './archive';
import { backupTables } from './tables';
import { writeBackup } from './write-backup';

const ARCHIVES_KEPT = 7;
const ARCHIVE_NAME = /^haluan-\d{4}-\d\d-\d\dT\d{6}Z\.zip$/;
const PARTIAL_NAME = /^haluan-.*\.partial$/;
const HOURS = { afterSuccess: 24, afterFailure: 1, old: 48 };

const hoursAgo = (hours: number) => inMs(-hours * HOUR_MS);

/** Adds a backup to BACKUP_DIR, and removes the oldest beyond seven, with the files that only they had. */
export async function writeDailyBackup(storage: Services): Promise<void> {
  const folder = storage.config.backupDir;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, `haluan-${new Date().toISOString().replace(/:|\.\d+/g, '')}.zip`);
  const pool = sharedFileStore(path);

  const previous = (await matchingPaths(folder, ARCHIVE_NAME)).slice(-1);
  const known = await readFileHashes(previous).catch(() => undefined);
  const { missing } = await writeBackup(storage, path, {
    // All archives depend on one shared copy of a file, so every backup checks that copy.
    async hashOf(name) {
      const expected = known?.get(name);
      const copy = expected && (await pool.read(name));
      return copy && hash('sha256', await buffer(copy)) === expected ? expected : undefined;
    },
    put: pool.put,
  });
  if (missing.length > 0)
    storage.log.warn({ missing: missing.slice(0, 10) }, 'The backup lacks files that are not in the store');

  const archives = await matchingPaths(folder, ARCHIVE_NAME);
  const partials = await matchingPaths(folder, PARTIAL_NAME);
  for (const old of [...archives.slice(0, -ARCHIVES_KEPT), ...partials]) await rm(old);
  // If an archive cannot be read, the files that it needs are unknown, so no shared file is removed.
  const needed = await readFileHashes(archives.slice(-ARCHIVES_KEPT)).catch(() => undefined);
  const pooled = await readdir(join(folder, 'files'), { recursive: true }).catch(() => []);
  for (const name of pooled.filter((each) => each !== basename(each)))
    if (needed && !needed.has(basename(name))) await rm(join(folder, 'files', name));
}

async function matchingPaths(folder: string, pattern: RegExp): Promise<string[]> {
  const names = (await readdir(folder)).filter((name) => pattern.test(name));
  return names.sort().map((name) => join(folder, name));
}

async function readFileHashes(paths: readonly string[]): Promise<Map<string, string>> {
  const hashes = new Map<string, string>();
  for (const path of paths) {
    const archive = await openArchive(path);
    archive.close();
    for (const { name, sha256 } of archive.manifest.files) hashes.set(name, sha256);
  }
  return hashes;
}

/** Runs `backUp` if one is due and no other process has started it, and records the outcome. */
export async function backUpIfDue(
  { database, log }: Pick<Services, 'database' | 'log'>,
  backUp: () => Promise<unknown>,
): Promise<void> {
  const run = await database.write(async (db) => {
    const newestFirst = backupTables(db).selectFrom('backup_run').selectAll().orderBy('id', 'desc');
    const last = await newestFirst.limit(1).executeTakeFirst();
    const waitHours = last?.state === 'ok' ? HOURS.afterSuccess : HOURS.afterFailure;
    if (last && last.at > hoursAgo(waitHours)) return undefined;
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

export async function backupState(services: Pick<Services, 'database' | 'config'>): Promise<BackupState> {
  const { database, config } = services;
  const runs = await backupTables(database.db).selectFrom('backup_run').selectAll().orderBy('id').execute();
  const good = runs.findLast(({ state }) => state === 'ok');
  const last = runs.findLast(({ state }) => state !== 'running');
  const isOld = ((good ?? runs[0])?.at ?? inMs(0)) < hoursAgo(HOURS.old);
  const state = !config.dailyBackup ? 'off' : last?.state === 'failed' ? 'failed' : isOld ? 'old' : 'ok';
  return { state, at: good?.at ?? null, error: last?.error ?? null };
}
