import { loadCatalogue } from '../../resources';
import type { Catalogue } from '../../resources/define/catalogue';
import { ensureAdministrator } from '../features/accounts/first-administrator';
import type { Config } from '../config';
import { STEPS, type Step } from '../db/upgrade/steps';
import { upgrade } from './upgrade/upgrade';
import type { Log } from '../log';
import { StartupError } from '../refusal';
import { seed } from './seed/seed';
import { openStorage } from './storage';
import { FORMAT_2_STEPS } from './upgrade/format-2';
import type { Services } from '../features/feature';

/** One company's data, open and up to date. */
export interface Haluan extends Services {
  /** The password of `admin`, if this start made it up. */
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

export async function openHaluan(
  config: Config,
  log: Log,
  { catalogue, steps, mustExist }: DataSchema & { mustExist?: boolean } = currentSchema(),
): Promise<Haluan> {
  const storage = await openStorage(config, log, catalogue);
  const { database, records, files } = storage;
  try {
    if (
      mustExist &&
      (await database.dialect.storedColumns(database.db)).every(({ table }) => table !== 'ledger')
    ) {
      throw new StartupError(
        `There is no data in ${config.databaseUrl ? 'DATABASE_URL' : config.dataDir}. Check the settings.`,
      );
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
