import { clientOf, expectThat, median, percentile, rounded } from './measure.js';

const CLIENTS = 50;

/** Fifty callers at once, each making, changing, finding and deleting shipments of its own. Every answer is checked. */
export async function measureLoad(company, seconds = 60) {
  const server = await company.serve();
  const client = await clientOf(server);
  const { data: model } = await client.call('transaction/show/1');
  const run = Date.now().toString(36);
  const times = [];
  const errors = [];
  const start = performance.now();

  async function call(path, body, method = body ? 'POST' : 'GET') {
    const sent = performance.now();
    const answer = await client.call(path, { method, body: body && JSON.stringify(body) });
    times.push(performance.now() - sent);
    if (answer.status >= 400) throw new Error(`${path}: ${answer.message}`);
    return answer.data;
  }

  async function oneShipment(bl, isKept) {
    const { id } = await call('transaction/store', { ...model, bl, master_bl: `M${bl}`, is_publish: 1 });
    await call('transaction_status/store', {
      transaction_id: id,
      shippment_status_id: 5,
      date: '2026-01-05T10:00',
    });
    await call(`transaction/update/${id}`, { version: 1, remark: bl });
    const [found, tracked] = [
      await call(`transaction/datatables?search=${bl}`),
      await call(`public/tracking?id=${bl}`),
    ];
    if (found.total_data !== 1 || tracked.remark !== bl || tracked.status_histories.length !== 1)
      throw new Error(`${bl} was read as it no longer is.`);
    await call('transaction/datatables');
    await call('dashboard');
    if (!isKept) await call(`transaction/delete/${id}`, undefined, 'DELETE');
  }

  await Promise.all(
    Array.from({ length: CLIENTS }, async (_, caller) => {
      for (let turn = 0; performance.now() < start + seconds * 1000; turn++)
        await oneShipment(`LOAD${run}C${caller}X${turn}Z`, turn % 2).catch(({ message }) =>
          errors.push(message),
        );
    }),
  );
  const elapsed = (performance.now() - start) / 1000;
  expectThat(errors.length === 0, `no error (${errors[0]})`);
  client.close();
  await server.stop();
  return {
    'calls/s': Math.round(times.length / elapsed),
    'median ms': rounded(median(times)),
    'p99 ms': rounded(percentile(times, 0.99)),
    errors: errors.length,
  };
}

export async function benchLoad(company) {
  console.table([await measureLoad(company)]);
}
