import { readConfig } from '../../config';
import { currentSchema, openHaluan, type Haluan } from '../haluan';
import { createLog } from '../../log';

/** Opens the data that the environment names. A password that was made up is printed here, once. */
export async function openFromEnvironment(print = console.log): Promise<Haluan> {
  const config = readConfig(process.env);
  const haluan = await openHaluan(config, createLog(config.logLevel));
  if (haluan.firstPassword) {
    print(`Sign in as "admin" with this password, which is shown only now: ${haluan.firstPassword}`);
  }
  return haluan;
}

/** For a command that would seem to succeed on the empty database that a mistyped setting leads to. */
export function openExisting(): Promise<Haluan> {
  const config = readConfig(process.env);
  return openHaluan(config, createLog(config.logLevel), { ...currentSchema(), mustExist: true });
}
