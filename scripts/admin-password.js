import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

/**
 * The first password of `admin` in a folder of sample or development data. A random one is kept in the folder, so that every
 * start can print it. One from ADMIN_PASSWORD is neither kept nor printed.
 */
export function adminPassword(folder) {
  const file = join(folder, 'admin-password.txt');
  const chosen = process.env.ADMIN_PASSWORD;
  const value = chosen || randomBytes(9).toString('base64url');

  return {
    value,
    isRemembered: () => existsSync(file),
    /** Call it once the folder has its administrator. */
    remember: () => writeFileSync(file, chosen ? '' : value, { mode: 0o600 }),
    describe() {
      const kept = readFileSync(file, 'utf8');
      const unused = `ADMIN_PASSWORD counts only for new data. To use it, delete ${folder} first.\n`;
      return kept
        ? `${chosen ? unused : ''}Sign in as "admin" with the password ${kept}`
        : 'Sign in as "admin" with the password that ADMIN_PASSWORD had when this data was made.';
    },
  };
}
