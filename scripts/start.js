import { build, install } from './prepare.js';

install();
build();

// Served from this very process, so that a signal sent to it reaches the server.
process.argv.splice(2, 0, 'serve');
await import('../bin/haluan.js');
