import { readdir } from 'node:fs/promises';
import { readConfig } from '../../config';
import { currentSchema, openHaluan, type Haluan } from '../haluan';
import { createLog } from '../../log';

/** Opens the data that the environment names. If the first password was generated, it is printed here, once. */
export async function openFromEnvironment(print = console.log): Promise<Haluan> {
  const config = readConfig(process.env);
  const haluan = await openHaluan(config, createLog(config.logLevel), { ...currentSchema(), print });
  if (haluan.firstPassword) {
    print(`Sign in as "admin" with this password, which is shown only now: ${haluan.firstPassword}`);
  }
  return haluan;
}

/** Begins a database only in a place that was made for one: an empty folder, or a database on PostgreSQL. */
export async function openExistingOrEmpty(print = console.log): Promise<Haluan> {
  const { databaseUrl, dataDir } = readConfig(process.env);
  const entries = await readdir(dataDir).catch(() => undefined);
  return databaseUrl || entries?.length === 0 ? openFromEnvironment(print) : openExisting(print);
}

/** Refuses to create a database, since after a mistyped setting a command would seem to succeed on an empty one. */
export function openExisting(print = console.log): Promise<Haluan> {
  const config = readConfig(process.env);
  return openHaluan(config, createLog(config.logLevel), { ...currentSchema(), mustExist: true, print });
}
