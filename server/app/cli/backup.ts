import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { openArchive } from '../../features/backup/archive';
import { restoreBackup } from '../restore-backup';
import { describeMissing, writeBackup } from '../../features/backup/write-backup';
import { readConfig } from '../../config';
import { isDiskFull } from '../../db/failures';
import { currentSchema, withAdvice } from '../haluan';
import { createLog } from '../../log';
import { StartupError } from '../../refusal';
import { jobDeadline } from '../worker-pool';
import { openExisting } from './open';

const formatCount = (number: number) => number.toLocaleString('en');

/** The `backup` command. It overwrites only a file that is itself a backup. */
export async function backup(path: string): Promise<void> {
  if (existsSync(path)) {
    const earlier = await openArchive(path).catch(() => undefined);
    if (!earlier) throw new StartupError(`${path} exists and is no backup, so it is not overwritten.`);
    earlier.close();
  }
  const haluan = await openExisting();
  try {
    const { rows, files, missing } = await jobDeadline(haluan.config, 'backup')
      .run(() => writeBackup(haluan, resolve(path)))
      .catch((error: Error) => {
        throw 'path' in error || isDiskFull(error)
          ? new StartupError(`Cannot write ${path}: ${error.message}.`)
          : withAdvice(error);
      });
    console.log(`Wrote ${formatCount(rows)} rows and ${formatCount(files)} files to ${path}.`);
    if (missing.length > 0) throw new StartupError(describeMissing(missing));
  } finally {
    await haluan.close();
  }
}

/** The `restore` command. */
export async function restore(path: string, { force }: { force?: boolean }): Promise<void> {
  const config = readConfig(process.env);
  const { created_at, files } = await restoreBackup(resolve(path), {
    ...currentSchema(),
    config,
    log: createLog(config.logLevel),
    force,
  }).catch((error: NodeJS.ErrnoException) => {
    if (!error.code?.startsWith('SQLITE_CORRUPT')) throw withAdvice(error);
    throw new StartupError(
      `The database is damaged. Move the haluan.sqlite files out of ${config.dataDir}, and restore again.`,
    );
  });
  // Opening the restored database adds its indexes, and whatever is new since the release that made the backup.
  await (await openExisting(() => undefined)).close();
  console.log(`Restored the backup of ${created_at}, with ${formatCount(files.length)} files.`);
}
