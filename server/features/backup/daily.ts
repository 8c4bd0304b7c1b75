import { hash } from 'node:crypto';
import { mkdir, readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { BackupState } from '../../../contract/calls/backup';
import { HOUR_MS, inMs } from '../../clock';
import type { Db } from '../../db/database';
import type { Services } from '../feature';
import { sharedFileStore, openArchive } from './archive';
import { backupTables } from './tables';
import { describeMissing, writeBackup } from './write-backup';

const ARCHIVES_KEPT = 7;
const ARCHIVE_NAME = /^haluan-\d{4}-\d\d-\d\dT\d{6}Z\.zip$/;
const PARTIAL_NAME = /^haluan-.*\.partial$/;
const HOURS = { afterSuccess: 24, afterFailure: 1, old: 48 };

const archiveName = (instant: string) => `haluan-${instant.replace(/:|\.\d+/g, '')}.zip`;
const hoursAgo = (hours: number) => inMs(-hours * HOUR_MS);

/**
 * Adds a backup to BACKUP_DIR, and removes the oldest beyond seven, with the files that only they had. Returns
 * the names of the uploads that it lacks.
 */
export async function writeDailyBackup(storage: Services): Promise<string[]> {
  const folder = storage.config.backupDir;
  await mkdir(folder, { recursive: true, mode: 0o700 });
  const path = join(folder, archiveName(inMs(0)));
  const pool = sharedFileStore(path);

  const previous = (await archivesByAge(folder)).slice(-1);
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

  const archives = await archivesByAge(folder);
  const partials = await matchingPaths(folder, PARTIAL_NAME);
  for (const old of [...archives.slice(0, -ARCHIVES_KEPT), ...partials]) await rm(old);
  // If an archive cannot be read, the files that it needs are unknown, so no shared file is removed.
  const needed = await readFileHashes(archives.slice(-ARCHIVES_KEPT)).catch(() => undefined);
  const pooled = await readdir(join(folder, 'files'), { recursive: true }).catch(() => []);
  for (const name of pooled.filter((each) => each !== basename(each)))
    if (needed && !needed.has(basename(name))) await rm(join(folder, 'files', name));
  return missing;
}

/** The oldest comes first. One that is dated in the future was made while the clock was ahead, and counts as oldest. */
async function archivesByAge(folder: string): Promise<string[]> {
  const paths = await matchingPaths(folder, ARCHIVE_NAME);
  const isFuture = (path: string) => basename(path) > archiveName(inMs(HOUR_MS));
  return [...paths.filter(isFuture), ...paths.filter((path) => !isFuture(path))];
}

/** Selects the runs in order, without those from a clock that was ahead, which say nothing about today. */
const selectRuns = (db: Db) =>
  backupTables(db).selectFrom('backup_run').selectAll().where('at', '<', inMs(HOUR_MS)).orderBy('id');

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
  backUp: () => Promise<string[]>,
): Promise<void> {
  const run = await database.write(async (db) => {
    const last = (await selectRuns(db).execute()).at(-1);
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
    (missing) => {
      if (missing.length > 0) log.error({ missing: missing.slice(0, 10) }, describeMissing(missing));
      return { state: 'ok', error: missing.length > 0 ? describeMissing(missing) : null };
    },
    (error: Error) => {
      log.error({ err: error }, 'The daily backup failed');
      return { state: 'failed', error: error.message.slice(0, 300) || error.name };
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
  const runs = await selectRuns(database.db).execute();
  const hasEverRun = await backupTables(database.db).selectFrom('backup_run').select('id').executeTakeFirst();
  const good = runs.findLast(({ state }) => state === 'ok');
  const last = runs.findLast(({ state }) => state !== 'running');
  const since = (good ?? runs[0])?.at;
  const isOld = since ? since < hoursAgo(HOURS.old) : hasEverRun !== undefined;
  const state = !config.dailyBackup ? 'off' : last?.error ? 'failed' : isOld ? 'old' : 'ok';
  return { state, at: good?.at ?? null, error: last?.error ?? null };
}
