import { readJobs, sampleShipments } from './jobs.js';
import { clientOf, expectThat, median, peakMemory, percentile, rounded, timeInRounds } from './measure.js';

/** Times the pages and the everyday reads, with one caller who makes one call at a time. */
export async function benchReads(company) {
  const start = performance.now();
  const server = await company.serve();
  const ready = Math.round(performance.now() - start);
  const client = await clientOf(server);
  const [times] = await timeInRounds([await readJobs(client, await sampleShipments(client))]);

  const rows = Object.entries(times).map(([name, own]) => [
    name,
    { 'median ms': rounded(median(own)), 'p99 ms': rounded(percentile(own, 0.99)) },
  ]);
  console.table(Object.fromEntries(rows));
  console.log(`Ready in ${ready} ms. At most ${peakMemory(server.pid)} MB.`);
  expectThat(ready < 1_500, 'ready within 1.5 s');
  expectThat(!(peakMemory(server.pid) >= 300), 'under 300 MB');
  client.close();
  await server.stop();
}
