import { existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { adminPassword } from './admin-password.js';
import { build, install } from './prepare.js';
import { ROOT, run } from './run.js';

const folder = join(ROOT, 'demo-data');

install();
build();

// Whatever .env names, the demo keeps to its own folder.
Object.assign(process.env, { DATA_DIR: folder, DATABASE_URL: '' });
if (existsSync('.env')) process.loadEnvFile('.env');

// The password is remembered last, so that also says that the folder was filled to the end.
const password = adminPassword(folder);
if (!password.isRemembered()) {
  rmSync(folder, { recursive: true, force: true });
  run(process.execPath, ['bin/haluan.js', 'demo'], { ADMIN_PASSWORD: password.value });
  password.remember();
}
console.log(password.describe());
await import('./start.js');
