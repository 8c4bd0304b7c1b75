import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { serverLayers } from './server-layers.js';

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [typescript.configs.base, serverLayers()],
});

test.each([
  [
    'records/list.ts',
    "import type { Shipment } from '../features/shipments/private-link';",
    ['no-restricted-paths'],
  ],
  [
    'features/mail/outbox.ts',
    "import type { Status } from '../shipments/status-history';",
    ['no-restricted-paths'],
  ],
  ['records/fields/cells.ts', "import type { Records } from '../records';", ['no-restricted-paths']],
  ['features/crud/search.ts', "import type { Haluan } from '../../app/haluan';", ['no-restricted-paths']],
  ['features/shipments/tally.ts', "import { refreshProgress } from './progress';", ['no-cycle']],
  ['features/shipments/tally.ts', "import { readRow } from '../../records/read';", []],
  ['rules/port.ts', "import { saveRecords } from '../records/save';", []],
])('in %s, %s breaks %j', async (file, code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: `server/${file}` });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules.map((name) => `import-x/${name}`));
});
