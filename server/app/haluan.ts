import { existsSync } from 'node:fs';
import { loadCatalogue } from '../../resources';
import type { Catalogue } from '../../resources/define/catalogue';
import { ensureAdministrator } from '../features/accounts/first-administrator';
import { isDatabaseDown, isDiskFull } from '../db/failures';
import { sqliteFileIn } from '../db/sqlite';
import { innerDeadline } from '../deadline';
import type { Config } from '../config';
import { STEPS, type Step } from '../db/upgrade/steps';
import { hasLedger, upgrade } from './upgrade/upgrade';
import { progressPrinter } from './upgrade/progress';
import type { Log } from '../log';
import { StartupError, Unavailable } from '../refusal';
import { seed } from './seed/seed';
import { openCheckedStorage } from './storage';
import { jobDeadline } from './worker-pool';
import { FORMAT_2_STEPS } from './upgrade/format-2';
import type { Services } from '../features/feature';

/** The services over one company's data, which has been opened, upgraded and seeded. */
export interface Haluan extends Services {
  /** The password of `admin`, if it was generated during this start. */
  firstPassword?: string;
  close(): Promise<void>;
}

export interface DataSchema {
  catalogue: Catalogue;
  steps: readonly Step[];
}

export const currentSchema = (): DataSchema => ({
  catalogue: loadCatalogue(),
  steps: [...FORMAT_2_STEPS, ...STEPS],
});

interface OpenOptions extends DataSchema {
  mustExist?: boolean;
  /** Prints the progress of an upgrade. */
  print?(line: string): void;
}

/** Opens the database and the files, upgrades and seeds them, and makes sure that there is a first user. */
export async function openHaluan(
  config: Config,
  log: Log,
  { catalogue, steps, mustExist, print }: OpenOptions = currentSchema(),
): Promise<Haluan> {
  if (mustExist && !config.databaseUrl && !existsSync(sqliteFileIn(config.dataDir)))
    throw noDataError(config);
  const storage = await openCheckedStorage(config, log, catalogue);
  const { database, records, files } = storage;

  async function prepare(): Promise<string | undefined> {
    const isNew = !(await hasLedger(database));
    if (mustExist && isNew) throw noDataError(config);
    const progress = print && !isNew ? progressPrinter(print) : undefined;
    await upgrade(database, records.reader.tables, steps, { onProgress: progress?.onProgress });
    // Seeding may build a search index, or wait for another process that does.
    return innerDeadline(config.timeoutMs.backup, { answerMs: config.timeoutMs.import }).run(async () => {
      await seed(records, files, log, progress?.onProgress);
      progress?.finish();
      return ensureAdministrator(records, config.adminPassword);
    });
  }
  const slow = setTimeout(
    () => log.warn('Still preparing the database, or waiting for its write lock'),
    config.timeoutMs.request,
  );

  try {
    const firstPassword = await jobDeadline(config, 'backup').run(prepare);
    return { ...storage, firstPassword, close: () => database.close() };
  } catch (error) {
    await database.close();
    throw error instanceof Error ? withAdvice(error) : error;
  } finally {
    clearTimeout(slow);
  }
}

export function noDataError({ databaseUrl, dataDir }: Config): StartupError {
  const place = databaseUrl ? 'DATABASE_URL' : dataDir;
  return new StartupError(
    `There is no data in ${place}. Check the settings. A new company begins with "haluan serve".`,
  );
}

/** Turns what is wrong with the disk or with PostgreSQL's set-up into a message that says what to mend. */
export function withAdvice(error: NodeJS.ErrnoException): Error {
  const { code = '', message } = error;
  if (isDiskFull(error))
    return new StartupError(
      'The disk is full, so the database was left as it was. Make room, and try again.',
    );
  // These are PostgreSQL's codes for a missing privilege, and for a search path with no schema that the user may use.
  if (code === '42501' || code === '3F000')
    return new StartupError(
      `PostgreSQL says: ${message}. The user in DATABASE_URL must own Haluan's tables, and be allowed to make more. ` +
        'Have the owner of the database run: CREATE EXTENSION IF NOT EXISTS pg_trgm; GRANT USAGE, CREATE ON SCHEMA public TO <user>;',
    );
  if (message.includes('pg_trgm'))
    return new StartupError(`PostgreSQL says: ${message}. Install or allow the extension pg_trgm.`);
  return error instanceof Unavailable || isDatabaseDown(error)
    ? new StartupError(`Cannot use the database or the files: ${message}`)
    : error;
}
