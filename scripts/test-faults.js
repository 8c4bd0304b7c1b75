import { build, install } from './prepare.js';
import { run } from './run.js';

install();
build();
run('npx', ['playwright', 'test', 'faults'], { KILLS: '50' });
