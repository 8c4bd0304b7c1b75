import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Config } from '../config';
import { openSqlite } from '../db/sqlite';
import type { Services } from '../features/feature';
import { diskStore } from '../files/file-store';
import type { Log } from '../log';
import { openRecords } from '../records/records';
import { StartupError } from '../refusal';
import { loadRules } from '../rules';
import { FEATURES } from './features';

/** Opens a company's database and files as they are, without upgrading or seeding them. */
export async function openStorage(config: Config, log: Log, catalogue: Catalogue): Promise<Services> {
  await mkdir(config.dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new StartupError(`Cannot use DATA_DIR: ${error.message}.`);
  });
  const files = config.s3
    ? await (await import('../files/s3-store')).s3Store(config.s3)
    : diskStore(join(config.dataDir, 'uploads'));
  const database = config.databaseUrl
    ? await (await import('../db/postgres')).openPostgres(config.databaseUrl, log)
    : openSqlite(config.dataDir, log);
  const records = openRecords(database, {
    catalogue,
    rules: [...FEATURES.flatMap(({ rules = [] }) => rules), ...loadRules()],
    featureTables: Object.assign({}, ...FEATURES.map(({ tables }) => tables)),
    config,
    log,
  });
  return { config, log, database, records, files };
}
