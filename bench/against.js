import { readJobs, sampleShipments, saveJobs } from './jobs.js';
import { measureLoad } from './load.js';
import { clientOf, expectThat, median, peakMemory, rounded, timeInRounds } from './measure.js';
import { measureExport, measureImport } from './spreadsheets.js';

/** Measures an earlier commit and this version in turn, on the same data. */

const IMPORTED_ROWS = 50_000;
const LOAD = 'Calls a second from 50 clients';

/** How many times as fast as release 0.1.0 each job has to be, at 200,000 shipments. Any other may be a tenth slower. */
const TARGETS = {
  sqlite: {
    'Home page': 10,
    'Content pages': 10,
    'Tracking result page, first visit': 2.5,
    'Tracking result page, opened again': 2.5,
    'Status and month filter': 1.7,
    'Search of two letters': 3,
    'Saving a change': 1.5,
    'Saving a new shipment': 1.5,
    'Saving a status': 1.5,
    'Export as CSV': 2,
  },
  postgres: { [LOAD]: 2.5 },
};
const NO_SLOWER = 0.9;
export const FIRST_RELEASE = '151f545';

/** Each part returns its jobs by name, with the unit and the figure of each company. */
export const COMPARED_PARTS = {
  reads: (companies) => compareCalls(companies, readJobs),
  export: async (companies) => ({
    'Export as CSV': await inTurn(companies, 'seconds', (each) => measureExport(each, 'csv')),
    'Export as xlsx': await inTurn(companies, 'seconds', (each) => measureExport(each, 'xlsx')),
  }),
  saves: (companies) => compareCalls(companies, saveJobs),
  load: async (companies) => ({ [LOAD]: await inTurn(companies, 'calls/s', measureLoad) }),
  import: async (companies) => ({
    Import: await inTurn(companies, 'seconds', (each) => measureImport(each, IMPORTED_ROWS)),
  }),
};

/** `earlier` is a company that the earlier commit has filled. This version gets a copy of it. */
export async function benchAgainst(earlier, parts, { hasGainTargets }) {
  const current = await earlier.copy();
  try {
    const start = performance.now();
    const upgraded = await current.serve();
    const seconds = rounded((performance.now() - start) / 1000);
    await upgraded.stop();
    console.log(`This version took ${seconds} s to upgrade its copy and start.`);
    expectThat(seconds < 60, 'the upgrade within a minute');

    const jobs = {};
    for (const part of parts) Object.assign(jobs, await COMPARED_PARTS[part]([earlier, current]));
    printComparison(
      jobs,
      hasGainTargets ? TARGETS[process.env.TEST_DATABASE_URL ? 'postgres' : 'sqlite'] : {},
    );
  } finally {
    await current.remove();
  }
}

function printComparison(jobs, targets) {
  const rows = Object.entries(jobs).map(([name, { unit, figures }]) => {
    const [before, now] = figures;
    const ratio = unit === 'calls/s' ? now / before : before / now;
    const target = targets[name] ?? NO_SLOWER;
    expectThat(ratio >= target, `${name}, ${target} times as fast`);
    return [
      name,
      { unit, before: rounded(before), now: rounded(now), 'times as fast': rounded(ratio), target },
    ];
  });
  console.table(Object.fromEntries(rows));
}

async function inTurn(companies, unit, measure) {
  const figures = [];
  for (const company of companies) figures.push((await measure(company))[unit]);
  return { unit, figures };
}

async function compareCalls(companies, jobsFor) {
  const servers = [];
  for (const company of companies) servers.push(await company.serve());
  const clients = await Promise.all(servers.map(clientOf));
  const sample = await sampleShipments(clients[0]);
  const times = await timeInRounds(await Promise.all(clients.map((client) => jobsFor(client, sample))));

  const [before, now] = servers.map(({ pid }) => peakMemory(pid));
  console.log(`Memory peaked at ${now} MB, and at ${before} MB in the earlier commit.`);
  expectThat(!(now >= 300), 'under 300 MB');
  for (const client of clients) client.close();
  for (const server of servers) await server.stop();
  return Object.fromEntries(
    Object.keys(times[0]).map((name) => [
      name,
      { unit: 'ms', figures: times.map((own) => median(own[name])) },
    ]),
  );
}
