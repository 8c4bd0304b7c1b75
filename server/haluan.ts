import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { loadCatalogue } from '../resources';
import type { Catalogue } from '../resources/define/catalogue';
import { ensureAdministrator } from './auth/first-administrator';
import type { Config } from './config';
import type { Database } from './db/database';
import { openPostgres } from './db/postgres';
import { openSqlite } from './db/sqlite';
import { STEPS, type Step } from './db/upgrade/steps';
import { upgrade } from './db/upgrade/upgrade';
import { diskStore, type FileStore } from './files/file-store';
import type { Log } from './log';
import { openRecords, type Records } from './records/records';
import { StartupError } from './refusal';
import { loadRules } from './rules';
import { seed } from './seed/seed';

/** One company's data, open and up to date. Every command and every route works through it. */
export interface Haluan {
  config: Config;
  log: Log;
  database: Database;
  records: Records;
  files: FileStore;
  /** The password of `admin`, if this start made it up. */
  firstPassword?: string;
  close(): Promise<void>;
}

export interface Blueprint {
  catalogue: Catalogue;
  steps: readonly Step[];
}

export async function openHaluan(
  config: Config,
  log: Log,
  { catalogue, steps }: Blueprint = { catalogue: loadCatalogue(), steps: STEPS },
): Promise<Haluan> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartupError(`Cannot use DATA_DIR: ${error.message}.`);
  });
  const database = config.databaseUrl
    ? await openPostgres(config.databaseUrl, log)
    : openSqlite(config.dataDir, log);
  try {
    const records = openRecords(database, catalogue, loadRules(), config.timeZone);
    await upgrade(database, records.reader.tables, steps);
    const files = diskStore(join(config.dataDir, 'uploads'));
    await seed(records, files, log);
    const firstPassword = await ensureAdministrator(records, config.adminPassword);
    return { config, log, database, records, files, firstPassword, close: () => database.close() };
  } catch (error) {
    await database.close();
    throw error;
  }
}
