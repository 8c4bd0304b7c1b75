import { parseArgs } from 'node:util';
import { build, install } from '../scripts/prepare.js';
import { scratchCompany } from '../scripts/scratch-server.js';
import { benchCustomers } from './customers.js';
import { benchHeavyCalls } from './heavy-calls.js';
import { benchLoad } from './load.js';
import { benchReads, benchScreens } from './reads.js';
import { benchExport, benchImport } from './spreadsheets.js';

/**
 * `npm run bench -- [reads] [screens] [export] [load] [heavy] [customers] [import] [--shipments N]` measures the built server over HTTP.
 * With TEST_DATABASE_URL, it does so on that PostgreSQL.
 */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shipments: { type: 'string', default: '200000' } },
});
const shipments = Number(values.shipments);
const isWanted = (part) => positionals.length === 0 || positionals.includes(part);
const newCompany = (count) =>
  scratchCompany({ shipments: count, env: { RATE_LIMITS: 'off', DAILY_BACKUP: 'off' } });

const PARTS = {
  reads: (company) =>
    benchReads(company, { hasTargets: shipments === 200_000 && !process.env.TEST_DATABASE_URL }),
  screens: benchScreens,
  export: benchExport,
  load: benchLoad,
  heavy: benchHeavyCalls,
  customers: benchCustomers,
};

install();
build();
const parts = Object.keys(PARTS).filter(isWanted);
if (parts.length > 0) {
  console.log(`Making ${shipments.toLocaleString('en')} shipments.`);
  const start = performance.now();
  const company = await newCompany(shipments);
  console.log(`That took ${Math.round((performance.now() - start) / 1000)} s.`);
  try {
    for (const part of parts) {
      console.log(`\n${part}`);
      await PARTS[part](company);
    }
  } finally {
    await company.remove();
  }
}
if (isWanted('import')) await benchImport(newCompany);
