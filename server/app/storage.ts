import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Config } from '../config';
import type { Database } from '../db/database';
import { openSqlite } from '../db/sqlite';
import { diskStore, type FileStore } from '../files/file-store';
import type { Log } from '../log';
import { openRecords, type Records } from '../records/records';
import { StartupError } from '../refusal';
import { loadRules } from '../rules';

/** The way to a company's database and files, as they are. */
export interface Storage {
  config: Config;
  log: Log;
  database: Database;
  records: Records;
  files: FileStore;
}

export async function openStorage(config: Config, log: Log, catalogue: Catalogue): Promise<Storage> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartupError(`Cannot use DATA_DIR: ${error.message}.`);
  });
  const files = config.s3
    ? await (await import('../files/s3-store')).s3Store(config.s3)
    : diskStore(join(config.dataDir, 'uploads'));
  const database = config.databaseUrl
    ? await (await import('../db/postgres')).openPostgres(config.databaseUrl, log)
    : openSqlite(config.dataDir, log);
  const records = openRecords(database, catalogue, loadRules(), config);
  return { config, log, database, records, files };
}
