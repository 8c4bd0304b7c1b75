import { build, install } from './prepare.js';
import { run } from './run.js';

/** The tests of faults, with the real deadlines and sizes. Under `scripts/with-postgres.sh` they run on PostgreSQL. */
install();
build();
run('npx', ['playwright', 'test', '--workers=1', 'faults'], { FULL_FAULTS: '1' });
