import { parseArgs } from 'node:util';
import { build, install } from '../scripts/prepare.js';
import { scratchCompany } from '../scripts/scratch-server.js';
import { benchExport, benchImport } from './spreadsheets.js';

/** `npm run bench -- [import] [export] [--shipments N]` measures the built server over HTTP. */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shipments: { type: 'string', default: '200000' } },
});
const wants = (part) => positionals.length === 0 || positionals.includes(part);
const newCompany = async (shipments) => scratchCompany({ shipments, env: { RATE_LIMITS: 'off' } });

install();
build();
if (wants('import')) await benchImport(newCompany);
if (wants('export')) {
  const company = await newCompany(Number(values.shipments));
  await benchExport(company).finally(company.remove);
}
