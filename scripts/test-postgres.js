import { ensureBrowser } from './browser.js';
import { build, install } from './prepare.js';
import { run } from './run.js';

/** Whatever depends on the database, once more on PostgreSQL. One at a time, since a test stops it. */
install();
build();
run('npx', ['vitest', 'run', '--project', 'server']);
run('npx', ['playwright', 'test', '--workers=1', 'faults', 'several-machines', 'weekly-report'], {
  CHROME_PATH: await ensureBrowser(),
});
