import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { build } from './prepare.js';
import { ROOT } from './run.js';

/** npm runs this before it packs, and after it installs from git. An install without the build tools has nothing to build with. */
if (existsSync(join(ROOT, 'node_modules/vite'))) build();
