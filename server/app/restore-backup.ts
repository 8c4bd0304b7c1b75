import type { Config } from '../config';
import { Deadline } from '../deadline';
import { openArchive } from '../features/backup/archive';
import type { Manifest } from '../features/backup/format';
import { loadBackup } from '../features/backup/load-backup';
import type { Log } from '../log';
import type { DataSchema } from './haluan';
import { openCheckedStorage } from './storage';
import { refuseNewer } from './upgrade/upgrade';

interface RestoreOptions extends DataSchema {
  config: Config;
  log: Log;
  /** Replace what the database holds. */
  force?: boolean;
}

/**
 * Verifies an archive, and only then opens the storage that `config` names and loads the archive into it.
 * No other process may have the database open, since it would go on acknowledging saves that are then replaced.
 */
export async function restoreBackup(
  path: string,
  { config, log, catalogue, steps, force }: RestoreOptions,
): Promise<Manifest> {
  const archive = await openArchive(path);
  try {
    refuseNewer('this backup', archive.manifest.format, archive.manifest.steps, steps);
    await archive.verify();
    const storage = await openCheckedStorage(config, log, catalogue, { isExclusive: true });
    await new Deadline(config.timeoutMs.backup, { answerMs: config.timeoutMs.import })
      .run(() => loadBackup(storage, archive, force))
      .finally(() => storage.database.close());
    return archive.manifest;
  } finally {
    archive.close();
  }
}
