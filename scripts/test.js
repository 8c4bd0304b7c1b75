import { ensureBrowser } from './browser.js';
import { build, install } from './prepare.js';
import { run } from './run.js';

/** With `--sweeps`, the browser tests that visit every admin screen in turn. Without, all other tests. */
const isSweep = process.argv.includes('--sweeps');
install();
build();
const browser = await ensureBrowser();
if (!isSweep) run('npx', ['vitest', 'run']);
run('npx', ['playwright', 'test', `--project=${isSweep ? 'sweeps' : 'behaviour'}`], { CHROME_PATH: browser });
