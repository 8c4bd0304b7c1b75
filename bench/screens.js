import { addDays } from './days.js';
import { clientOf, expectThat, median, rounded, whileTracking } from './measure.js';

const SORTS =
  'shipper_name bl is_publish etd eta shippment_method_name created_by updated_by consignee_name current_status_name arrived_on closed_on cargo_type_name consignee_address_name origin_port_name vessel remark last_free_day updated_at destination_port_name carrier master_bl voyage first_eta internal_note created_at assignee_name weight_kg teu';
const PANEL =
  'start_date=2024-01-01 end_date=2024-01-01 invoice=12345 invoice=/XI/ bl=12345 bl=HLN publish=1 publish=0 shipper=1 shippment_method=1 cargo_type=1 status=11 consignee=1 origin_port=1 vessel=bahari arrived_from=2025-01-01 closed_until=2025-01-01 mine=1 assignee=2 direction=import customer=PT+Kopi+Lereng+Nusa';
/** The tabs of the shipment list, and what a saved view is likely to add to them. */
const VIEWS =
  'state=open mine=1&state=unfinished arriving=this_week attention=any state=open&direction=import state=open&port=1';
const filter = (field, condition, value) =>
  `transaction/datatables?filters=${encodeURIComponent(JSON.stringify([{ field, condition, value }]))}`;

/** All else that the screens can ask for, once warm, while a visitor tracks. It prints the slowest of each kind. */
export async function benchScreens(company) {
  const server = await company.serve();
  const client = await clientOf(server);
  const lists = (queries) => queries.map((query) => `transaction/datatables?${query}`);
  const today = new Date().toISOString().slice(0, 10);
  const reports = (period) =>
    ['month', 'customer', 'lane', 'method', 'assignee'].map((by) => `report/shipments?by=${by}&${period}`);
  const kinds = {
    Sorts: [
      300,
      lists(
        SORTS.split(' ').flatMap((column) =>
          ['asc', 'desc'].map((way) => `sort_column=${column}&sort_direction=${way}`),
        ),
      ),
    ],
    'Panel filters': [300, lists(PANEL.split(' '))],
    'Views, with their counts and totals': [
      300,
      VIEWS.split(' ').flatMap((query) => [
        ...lists([`${query}${query.startsWith('attention') ? '' : '&sort_column=eta&sort_direction=asc'}`]),
        `transaction/count?${query}`,
        `transaction/totals?${query}`,
      ]),
    ],
    'Attention lists': [
      300,
      lists(
        ['overdue', 'held', 'quiet', 'free_time', 'detention', 'documents', 'any'].map(
          (key) => `attention=${key}`,
        ),
      ),
    ],
    'Report, the last twelve months': [300, reports(`start_date=${addDays(today, -365)}&end_date=${today}`)],
    'Report, all five years': [1_500, reports('')],
    'Anything else': [
      1_500,
      [
        ...lists([
          'search=kopi',
          'search=hln',
          'search=a',
          'search=zq',
          'search=bahari&sort_column=eta',
          'current_page=9000&pagesize=100',
          'publish=1&cargo_type=1&sort_column=shipper_name',
        ]),
        filter('remark', 'not_contain', 'coffee'),
        filter('invoices', 'is_null'),
        ...['kopi', '12345', 'zq'].map((text) => `search?q=${text}`),
        ...[
          '',
          'resource=transaction',
          'action=delete',
          'search=12345',
          'resource=transaction&record_id=5&with_children=true',
        ].map((query) => `audit/datatables?${query}`),
      ],
    ],
  };

  const table = {};
  for (const [kind, [most, paths]] of Object.entries(kinds)) {
    const { result, trackingP99 } = await whileTracking(client, server.exampleNumber, async () => {
      const timed = [];
      for (const path of paths)
        timed.push([
          Math.round(Math.min(await client.time(path), await client.time(path))),
          decodeURIComponent(path),
        ]);
      return timed;
    });
    const times = result.map(([ms]) => ms);
    table[kind] = {
      calls: paths.length,
      'median ms': median(times),
      'slowest ms': Math.max(...times),
      'tracking p99 ms': rounded(trackingP99),
    };
    for (const [ms, path] of result) expectThat(ms < most, `${path} within ${most} ms (${ms})`);
    expectThat(trackingP99 < 100, 'tracking under 100 ms meanwhile');
  }
  console.table(table);
  client.close();
  await server.stop();
}
