import type { Config } from '../config';
import { openArchive } from '../features/backup/archive';
import type { Manifest } from '../features/backup/format';
import { loadBackup } from '../features/backup/load-backup';
import type { Log } from '../log';
import type { DataSchema } from './haluan';
import { openStorage } from './storage';
import { refuseNewer } from './upgrade/upgrade';

interface RestoreOptions extends DataSchema {
  config: Config;
  log: Log;
  /** Replace what the database holds. */
  force?: boolean;
}

/** Verifies an archive, and only then opens the storage that `config` names and loads the archive into it. */
export async function restoreBackup(
  path: string,
  { config, log, catalogue, steps, force }: RestoreOptions,
): Promise<Manifest> {
  const archive = await openArchive(path);
  try {
    refuseNewer('this backup', archive.manifest.format, archive.manifest.steps, steps);
    await archive.verify();
    const storage = await openStorage(config, log, catalogue);
    await loadBackup(storage, archive, force).finally(() => storage.database.close());
    return archive.manifest;
  } finally {
    archive.close();
  }
}
