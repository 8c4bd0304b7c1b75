import { loadCatalogue } from '../../resources';
import type { Catalogue } from '../../resources/define/catalogue';
import { ensureAdministrator } from '../features/accounts/first-administrator';
import type { Config } from '../config';
import { STEPS, type Step } from '../db/upgrade/steps';
import { hasLedger, upgrade } from './upgrade/upgrade';
import type { Log } from '../log';
import { StartupError } from '../refusal';
import { seed } from './seed/seed';
import { openStorage } from './storage';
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

/** Opens the database and the files, upgrades and seeds them, and makes sure that there is a first user. */
export async function openHaluan(
  config: Config,
  log: Log,
  { catalogue, steps, mustExist }: DataSchema & { mustExist?: boolean } = currentSchema(),
): Promise<Haluan> {
  const storage = await openStorage(config, log, catalogue);
  const { database, records, files } = storage;
  try {
    if (mustExist && !(await hasLedger(database))) {
      const place = config.databaseUrl ? 'DATABASE_URL' : config.dataDir;
      throw new StartupError(`There is no data in ${place}. Check the settings.`);
    }
    await upgrade(database, records.reader.tables, steps);
    await seed(records, files, log);
    const firstPassword = await ensureAdministrator(records, config.adminPassword);
    return { ...storage, firstPassword, close: () => database.close() };
  } catch (error) {
    await database.close();
    throw error;
  }
}
