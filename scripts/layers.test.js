import { ESLint } from 'eslint';
import typescript from 'typescript-eslint';
import { expect, test } from 'vitest';
import { layers } from './layers.js';

const eslint = new ESLint({
  overrideConfigFile: true,
  overrideConfig: [typescript.configs.base, ...layers()],
});

test.each([
  [
    'server/records/list.ts',
    "import type { Shipment } from '../features/shipments/private-link';",
    ['no-restricted-paths'],
  ],
  [
    'server/features/mail/outbox.ts',
    "import type { Status } from '../shipments/status-history';",
    ['no-restricted-paths'],
  ],
  ['server/records/fields/cells.ts', "import type { Records } from '../records';", ['no-restricted-paths']],
  [
    'server/features/crud/search.ts',
    "import type { Haluan } from '../../app/haluan';",
    ['no-restricted-paths'],
  ],
  ['server/features/shipments/tally.ts', "import { refreshProgress } from './progress';", ['no-cycle']],
  ['server/features/shipments/tally.ts', "import { readRow } from '../../records/read';", []],
  ['server/rules/port.ts', "import { saveRecords } from '../records/save';", []],
  ['src/fields/text.tsx', "import type { Custom } from '../resource/custom';", ['no-restricted-paths']],
  [
    'src/resource/list/Pager.tsx',
    "import { PAGES } from '../../features/shipments/paths';",
    ['no-restricted-paths'],
  ],
  ['src/ui/form/Form.tsx', "import { themeFor } from '../../app/theme';", ['no-restricted-paths']],
  ['src/providers/session.ts', "import { Icon } from '../ui/Icon';", ['no-restricted-paths']],
  ['src/custom/port.tsx', "import { EtaCell } from '../features/shipments/EtaCell';", []],
])('in %s, %s breaks %j', async (file, code, rules) => {
  const [{ messages }] = await eslint.lintText(code, { filePath: file });
  expect(messages.map(({ ruleId }) => ruleId)).toEqual(rules.map((name) => `import-x/${name}`));
});
