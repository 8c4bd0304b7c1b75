import { clientOf, expectThat, rounded, whileTracking } from './measure.js';

/** Measures tracking while staff make the largest calls that the limits allow. This part changes the data. */
export async function benchHeavyCalls(company) {
  const server = await company.serve();
  const client = await clientOf(server);
  async function call(path, body, method = body ? 'POST' : 'GET') {
    const answer = await client.call(path, {
      method,
      body: body instanceof FormData ? body : JSON.stringify(body),
    });
    if (answer.status >= 300) throw new Error(`${path}: ${JSON.stringify(answer).slice(0, 500)}`);
    return answer.data;
  }

  const ids = (await call('transaction/datatables?pagesize=1000')).result.map(({ id }) => id);
  const status = (await call('shippment_status')).find(({ name }) => name === 'Transshipment');
  const consignee = await call('consignee/store', { name: 'Toko Banyak Cabang' });
  const addresses = Array.from({ length: 5_000 }, (_, at) => `${consignee.name},Jl. Cabang ${at}`);
  const form = new FormData();
  form.set('options', '{"commit":true}');
  form.set('file', new File([`Consignee,Address\n${addresses.join('\n')}`], 'addresses.csv'));
  await call('consignee_address/import', form);
  const first20000 = JSON.stringify([{ field: 'id', condition: 'less_than_equal', value: 20_000 }]);

  const calls = {
    'A status for 1,000': () =>
      call('transaction/bulk_status', { ids, shippment_status_id: status.id, date: new Date() }),
    'An ETA for 1,000': () => call('transaction/bulk_eta', { ids, eta: '2099-01-01' }),
    'Publishing 1,000': () => call('transaction/bulk_publish', { ids, publish: 1 }),
    '20,000 rows with pagesize=false': () =>
      client.time(`transaction/datatables?pagesize=false&filters=${first20000}`),
    'Deleting a consignee with 5,000 addresses': () =>
      call(`consignee/delete/${consignee.id}`, undefined, 'DELETE'),
  };
  const table = {};
  for (const [name, work] of Object.entries(calls)) {
    const { seconds, trackingP99, trackingWorst } = await whileTracking(client, server.exampleNumber, work);
    table[name] = {
      seconds: rounded(seconds),
      'tracking p99 ms': rounded(trackingP99),
      'worst ms': rounded(trackingWorst),
    };
    expectThat(trackingP99 < 100, `tracking under 100 ms during "${name}"`);
  }
  console.table(table);
  client.close();
  await server.stop();
}
