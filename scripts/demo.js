import { randomBytes } from 'node:crypto';
import { existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, install } from './prepare.js';
import { ROOT, run } from './run.js';

const folder = join(ROOT, 'demo-data');
/** Written last, so it also says that the folder was filled to the end. */
const passwordFile = join(folder, 'admin-password.txt');

install();
build();

// Whatever .env names, the demo keeps to its own folder.
Object.assign(process.env, { DATA_DIR: folder, DATABASE_URL: '' });

if (!existsSync(passwordFile)) {
  const password = randomBytes(9).toString('base64url');
  rmSync(folder, { recursive: true, force: true });
  run(process.execPath, ['bin/haluan.js', 'demo'], { ADMIN_PASSWORD: password });
  writeFileSync(passwordFile, password, { mode: 0o600 });
}
console.log(`Sign in as "admin" with the password ${readFileSync(passwordFile, 'utf8')}`);
await import('./start.js');
