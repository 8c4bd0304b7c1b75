import { parseArgs } from 'node:util';
import { build, install } from '../scripts/prepare.js';
import { fail } from '../scripts/run.js';
import { scratchCompany } from '../scripts/scratch-server.js';
import { benchAgainst, COMPARED_PARTS, FIRST_RELEASE } from './against.js';
import { buildCommit } from './build-commit.js';
import { benchCustomers } from './customers.js';
import { benchHeavyCalls } from './heavy-calls.js';
import { benchLoad } from './load.js';
import { benchReads } from './reads.js';
import { benchScreens } from './screens.js';
import { benchExport, benchImport } from './spreadsheets.js';

/**
 * `npm run bench -- [parts] [--shipments N] [--against REV]` measures the built server over HTTP, by itself or beside an
 * earlier commit. With TEST_DATABASE_URL, it does so on that PostgreSQL.
 */
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { shipments: { type: 'string', default: '200000' }, against: { type: 'string' } },
});
const shipments = Number(values.shipments);
const newCompany = (count, command) =>
  scratchCompany({ shipments: count, command, env: { RATE_LIMITS: 'off', DAILY_BACKUP: 'off' } });

const PARTS = {
  reads: benchReads,
  screens: benchScreens,
  export: benchExport,
  load: benchLoad,
  heavy: benchHeavyCalls,
  customers: benchCustomers,
};

const known = values.against ? Object.keys(COMPARED_PARTS) : [...Object.keys(PARTS), 'import'];
const unknown = positionals.find((part) => !known.includes(part));
if (unknown) fail(`There is no part "${unknown}". The parts are: ${known.join(', ')}.`);
if (!Number.isInteger(shipments) || shipments < 1_000)
  fail('--shipments needs a whole number, 1000 or more.');
const wanted = known.filter((part) => positionals.length === 0 || positionals.includes(part));

async function withCompany(command, work) {
  console.log(`Making ${shipments.toLocaleString('en')} shipments.`);
  const start = performance.now();
  const company = await newCompany(shipments, command);
  console.log(`That took ${Math.round((performance.now() - start) / 1000)} s.`);
  await work(company).finally(company.remove);
}

async function runParts(company) {
  for (const part of wanted.filter((each) => each in PARTS)) {
    console.log(`\n${part}`);
    await PARTS[part](company);
  }
}

install();
build();
if (values.against) {
  const { commit, command } = buildCommit(values.against);
  const hasGainTargets = commit.startsWith(FIRST_RELEASE) && shipments === 200_000;
  await withCompany(command, (earlier) => benchAgainst(earlier, wanted, { hasGainTargets }));
} else {
  if (wanted.some((part) => part in PARTS)) await withCompany(undefined, runParts);
  if (wanted.includes('import')) await benchImport(newCompany);
}
