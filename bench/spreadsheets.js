import { clientOf, expectThat, peakMemory, rounded, whileTracking } from './measure.js';

const HEADINGS =
  'BL Number,Invoices,Shipper,Consignee,Consignee Address,Shippment Method,Cargo Type,ETD,ETA,Remark';

function shipmentsFile(length) {
  const line = (_, at) =>
    `IMP${at},"INV/${at}/A, INV/${at}/B",PT Pengirim ${at % 200},Toko ${at % 500},Jl. Raya ${at % 1000},Sea FCL,General,13/04/2026,05/06/2026,Keep dry`;
  return new File([[HEADINGS, ...Array.from({ length }, line)].join('\r\n')], 'shipments.csv');
}

/** One job on a server that has just started, so that its memory is that job's. */
async function measure(company, work) {
  const server = await company.serve();
  const client = await clientOf(server);
  const {
    result: rows,
    seconds,
    trackingP99,
  } = await whileTracking(client, server.exampleNumber, () => work(client));
  const figures = {
    rows,
    seconds: rounded(seconds),
    'rows/s': Math.round(rows / seconds),
    'peak MB': peakMemory(server.pid),
    'tracking p99 ms': rounded(trackingP99),
  };
  client.close();
  await server.stop();
  expectThat(trackingP99 < 100, 'tracking under 100 ms meanwhile');
  return figures;
}

async function importShipments({ call }, length) {
  const body = new FormData();
  body.set('options', JSON.stringify({ commit: true, create_missing: true }));
  body.set('file', shipmentsFile(length));
  const { data, message } = await call('transaction/import', { method: 'POST', body });
  if (data?.created !== length) throw new Error(`The import failed: ${message}`);
  return data;
}

const exporting =
  (format, last) =>
  async ({ time, call }) => {
    const filters = JSON.stringify(last ? [{ field: 'id', condition: 'less_than_equal', value: last }] : []);
    await time(`transaction/export?format=${format}&filters=${filters}`);
    return (await call(`transaction/datatables?filters=${filters}`)).data.total_data;
  };

export const measureExport = (company, format) => measure(company, exporting(format));

export const measureImport = (company, length) =>
  measure(company, async (client) => (await importShipments(client, length)).created);

export async function benchImport(newCompany) {
  const table = {};
  const undone = [];
  for (const length of [5_000, 50_000]) {
    const company = await newCompany(100);
    let importId;
    table[length] = await measure(company, async (client) => {
      const data = await importShipments(client, length);
      importId = data.import_id;
      return data.created;
    });
    undone.push(
      await measure(
        company,
        async ({ call }) => (await call(`import/undo/${importId}`, { method: 'POST' })).data.undone,
      ),
    );
    await company.remove();
  }
  console.log('\nimport');
  console.table(Object.values(table));
  console.log('\nundoing it');
  console.table(undone);
  expectThat(
    table[50_000].seconds <= 12 * table[5_000].seconds,
    'ten times the rows in twelve times the time',
  );
  expectThat(table[50_000]['rows/s'] >= 2_000, '2,000 rows a second');
  expectThat(!(table[50_000]['peak MB'] >= 500), 'an import under 500 MB');
}

export async function benchExport(company) {
  const table = {
    'CSV, a part': await measure(company, exporting('csv', 50_000)),
    CSV: await measureExport(company, 'csv'),
    xlsx: await measureExport(company, 'xlsx'),
  };

  console.table(table);
  expectThat(!(table.CSV['peak MB'] > 1.25 * table['CSV, a part']['peak MB']), 'an export in flat memory');
}
