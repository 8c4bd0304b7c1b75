import { rmSync } from 'node:fs';

// A build by hand may have other settings, such as a static site's API. `npm start` and `npm pack` must not take it for theirs.
rmSync(new URL('../dist/.built', import.meta.url), { force: true });
