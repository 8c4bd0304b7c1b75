import { addDays } from './days.js';

/** The quick jobs that are timed one call at a time. Each is a function that makes its nth call and returns the milliseconds. */

/** Letter pairs with many hits, few hits and none in the sample company. */
const TWO_LETTERS = ['ko', 'zq', 'ba', 'xj', '77', 'pt', 'wk', 'hl'];
const CONTENT_PAGES = ['our-service', 'business-process', 'partner-business', 'contact-us'];

/** Returns a function that picks one of 200 published shipments from all over the database. */
export async function sampleShipments({ call }) {
  const { total_data: total } = (await call('transaction/datatables')).data;
  const samples = [];
  for (let at = 0; at < 200; at++) {
    const { data } = await call(`transaction/show/${Math.ceil(total * (0.1 + (0.89 * at) / 200))}`);
    if (data.is_publish) samples.push(data);
  }
  return (n) => samples[(n * 37) % samples.length];
}

export async function readJobs({ call, time, timePage }, sample) {
  const statuses = (await call('shippment_status')).data.map(({ id }) => id);
  const year = (n) => sample(n).etd.slice(0, 4);
  const resultPage = (n) => `/track-shippment/detail?id=${sample(n).bl}`;
  const list = (query) => time(`transaction/datatables?${query}`);
  // Every other call asks for the status that a real shipment has, which is nearly always the commonest.
  const status = (n) =>
    (n % 2 ? sample(n).current_status_id : statuses[(n >> 1) % statuses.length]) ?? statuses[0];

  return {
    'Home page': () => timePage('/'),
    'Content pages': (n) => timePage(`/${CONTENT_PAGES[n % CONTENT_PAGES.length]}`),
    // The extra parameter makes an address that no cache has seen.
    'Tracking result page, first visit': (n) => timePage(`${resultPage(n)}&visit=${n}`),
    'Tracking result page, opened again': (n) => timePage(resultPage(n % 10)),
    'Tracking call': (n) => time(`public/tracking?id=${sample(n).bl}`),
    List: (n) => list(`pagesize=10&sort_direction=${n % 2 ? 'asc' : 'desc'}`),
    'Status and month filter': (n) =>
      list(
        `status=${status(n)}&start_date=${sample(n).etd}&end_date=${addDays(sample(n).etd, 30)}&sort_column=eta`,
      ),
    'Search with one hit': (n) => list(`search=${sample(n).bl}`),
    'Search of two letters': (n) => list(`search=${TWO_LETTERS[n % TWO_LETTERS.length]}`),
    'Dashboard cards': (n) => time(`dashboard?year=${year(n)}`),
    'Dashboard chart': (n) => time(`dashboard/chart?year=${year(n)}`),
    'Dashboard statuses': (n) => time(`dashboard/list_by_status?year=${year(n)}`),
    'Dashboard attention': () => time('dashboard/attention'),
  };
}

export function saveJobs({ time }, sample) {
  return {
    'Saving a change': (n) => time(`transaction/update/${sample(n).id}`, { remark: `Checked ${n} times` }),
    'Saving a new shipment': (n) =>
      time('transaction/store', { ...sample(n), bl: `NEW${n}`, invoices: [{ invoice: `INV/NEW/${n}` }] }),
    'Saving a status': (n) =>
      time('transaction_status/store', {
        transaction_id: sample(n).id,
        shippment_status_id: 5,
        date: '2026-01-05T10:00',
      }),
  };
}
