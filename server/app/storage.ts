import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Config } from '../config';
import type { Database, OpenOptions } from '../db/database';
import { openSqlite } from '../db/sqlite';
import { Deadline } from '../deadline';
import type { Services } from '../features/feature';
import { withReserve } from '../db/sqlite-reserve';
import { diskStore, type FileStore } from '../files/file-store';
import type { Log } from '../log';
import { openRecords } from '../records/records';
import { StartupError } from '../refusal';
import { loadRules } from '../rules';
import { FEATURES } from './features';

/** Opens a company's database and files as they are, without upgrading or seeding them. */
export async function openStorage(
  config: Config,
  log: Log,
  catalogue: Catalogue,
  options?: OpenOptions,
): Promise<Services> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartupError(`Cannot use DATA_DIR: ${error.message}.`);
  });
  const files = await openFileStore(config);
  const database = await openDatabase(config, log, options);
  const records = openRecords(database, {
    catalogue,
    rules: [...FEATURES.flatMap(({ rules = [] }) => rules), ...loadRules()],
    featureTables: Object.assign({}, ...FEATURES.map(({ tables }) => tables)),
    config,
    log,
  });
  return { config, log, database, records, files };
}

/** Like `openStorage`, for a command that is starting: it first makes sure that the files can be reached. */
export function openCheckedStorage(
  config: Config,
  log: Log,
  catalogue: Catalogue,
  options?: OpenOptions,
): Promise<Services> {
  return new Deadline(config.timeoutMs.request).run(async () => {
    await (await openFileStore(config)).check?.();
    return openStorage(config, log, catalogue, options);
  });
}

export async function openFileStore({ s3, dataDir }: Config): Promise<FileStore> {
  return s3 ? (await import('../files/s3-store')).s3Store(s3) : diskStore(join(dataDir, 'uploads'));
}

export async function openDatabase(config: Config, log: Log, options?: OpenOptions): Promise<Database> {
  const { databaseUrl: connectionString, dataDir, timeoutMs } = config;
  if (!connectionString) return withReserve(dataDir, log, () => openSqlite(dataDir, log, options));
  const { openPostgres } = await import('../db/postgres');
  return openPostgres({ connectionString, timeoutMs: timeoutMs.request }, log, options);
}
