import { ensureBrowser } from './browser.js';
import { build, install } from './prepare.js';
import { run } from './run.js';

/** Runs Vitest and the core browser tests. With `--browser` or `--sweeps`, it runs that Playwright project instead. */
const project = ['browser', 'sweeps'].find((name) => process.argv.includes(`--${name}`));
install();
build();
const browser = await ensureBrowser();
if (!project) run('npx', ['vitest', 'run']);
run('npx', ['playwright', 'test', `--project=${project ?? 'core'}`], { CHROME_PATH: browser });
