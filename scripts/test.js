import { ensureBrowser } from './browser.js';
import { build, install } from './prepare.js';
import { run } from './run.js';

install();
build();
const browser = await ensureBrowser();
run('npx', ['vitest', 'run']);
run('npx', ['playwright', 'test'], { CHROME_PATH: browser });
