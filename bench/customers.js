import { clientOf, expectThat, median, rounded } from './measure.js';

const SIZES = [5, 20, 5_000];
const ROUNDS = 200;

/** A sheet of published shipments for one consignee, all open, and each with a PO and a status. */
function shipmentsFile(length) {
  const line = (_, at) =>
    `C${length}N${at},INV/${length}/${at},PO-${length}-${at}X,PT Pengirim,Toko ${length},Jl. Raya 1,General,2026-04-13,2126-06-${10 + (at % 20)},yes,Departed`;
  const headings =
    'BL Number,Invoices,PO Number,Shipper,Consignee,Consignee Address,Cargo Type,ETD,ETA,Publish,Status';
  return new File([[headings, ...Array.from({ length }, line)].join('\n')], 'shipments.csv');
}

async function createCustomer({ call }, size) {
  const body = new FormData();
  body.set('options', JSON.stringify({ commit: true, create_missing: true }));
  body.set('file', shipmentsFile(size));
  await call('transaction/import', { method: 'POST', body });
  const [{ consignee_id }] = (await call(`transaction/datatables?bl=C${size}N0`)).data.result;
  return new URL((await call(`consignee/customer_link/${consignee_id}`, { method: 'POST' })).data.url);
}

/** Opens the pages of a small, a middling and a large customer in turn. It adds their shipments to the company. */
export async function benchCustomers(company) {
  const server = await company.serve();
  const client = await clientOf(server);
  const customers = [];
  for (const size of SIZES)
    customers.push({ size, link: await createCustomer(client, size), page: [], call: [], search: [] });

  for (let round = 0; round < ROUNDS; round++) {
    for (const { size, link, page, call, search } of customers) {
      // The extra parameter makes an address that no cache has seen.
      page.push(await client.timePage(`${link.pathname}${link.search}&visit=${round}`));
      call.push(await client.time(`public/customer${link.search}`));
      search.push(await client.time(`public/customer${link.search}&search=PO-${size}-3X`));
    }
  }

  const table = [];
  for (const { size, link, page, call, search } of customers) {
    const workbook = await client.time(`public/customer/export${link.search}&format=xlsx`);
    const [pageMs, callMs, searchMs] = [page, call, search].map((times) => rounded(median(times)));
    table.push({
      shipments: size,
      'page ms': pageMs,
      'call ms': callMs,
      'search ms': searchMs,
      'workbook ms': rounded(workbook),
    });
  }
  console.table(table);
  expectThat(
    table.every((row) => row['page ms'] < 300 && row['search ms'] < 300),
    'every page and search within 300 ms',
  );
  expectThat(
    table[2]['page ms'] < 1.25 * table[1]['page ms'],
    'a full page as quick for 5,000 shipments as for 20',
  );
  client.close();
  await server.stop();
}
