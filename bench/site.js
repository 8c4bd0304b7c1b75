import { chromium } from '@playwright/test';
import { ensureBrowser } from '../scripts/browser.js';
import { freePort } from '../scripts/free-port.js';
import { build, install } from '../scripts/prepare.js';
import { startServer } from '../scripts/scratch-server.js';

/** Lighthouse, as a mid-range phone on slow 4G, against the built server with the sample company. */

const RUNS = 3;
const LEAST = { performance: 95, accessibility: 100, 'best-practices': 100, seo: 100 };
const MOST_LAYOUT_SHIFT = 0.02;

install();
build();
const { default: lighthouse } = await import('lighthouse');
const server = await startServer({ shipments: 400 });
const port = await freePort();
const browser = await chromium.launch({
  executablePath: await ensureBrowser(),
  args: [`--remote-debugging-port=${port}`],
});

const pages = {
  Home: '/',
  'Tracking result': `/track-shippment/detail?id=${server.exampleNumber}`,
  "Customer's page": await customerPath(),
  Contact: '/contact-us',
};
const table = {};
for (const [name, path] of Object.entries(pages)) {
  const reports = [];
  for (let run = 0; run < RUNS; run++) {
    const options = { port, onlyCategories: Object.keys(LEAST), enableErrorReporting: false };
    reports.push((await lighthouse(server.address + path, options)).lhr);
  }
  table[name] = summarise(name, reports);
}
console.table(table);
await browser.close();
await server.stop();

/** The page of the first sample consignee. */
async function customerPath() {
  async function post(path, headers, body = {}) {
    const init = {
      method: 'POST',
      headers: { 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    };
    return (await (await fetch(`${server.address}/api/${path}`, init)).json()).data;
  }
  const { token } = await post('auth/login', {}, { username: 'admin', password: server.password });
  const { url } = await post('consignee/customer_link/1', { authorization: `Bearer ${token}` });
  return url.replace(server.address, '');
}

/** The median of each figure. A miss is printed with the audits behind it, and fails the command. */
function summarise(name, reports) {
  const median = (read) => reports.map(read).sort((a, b) => a - b)[Math.floor(RUNS / 2)];
  const audit = (id) => median(({ audits }) => audits[id].numericValue);
  const scores = Object.fromEntries(
    Object.keys(LEAST).map((id) => [id, median(({ categories }) => Math.round(categories[id].score * 100))]),
  );
  const shift = audit('cumulative-layout-shift');

  // A page that says noindex is marked down for it, as it should be.
  const isIndexed = reports[0].audits['is-crawlable'].score === 1;
  for (const id of Object.keys(LEAST).filter(
    (each) => scores[each] < LEAST[each] && (isIndexed || each !== 'seo'),
  )) {
    const { categories, audits } = reports.at(-1);
    const failed = categories[id].auditRefs.filter(
      (ref) => ref.weight > 0 && (audits[ref.id].score ?? 1) < 1,
    );
    console.error(`${name}: ${id} is under ${LEAST[id]}, by ${failed.map((ref) => ref.id).join(', ')}`);
    process.exitCode = 1;
  }
  if (shift >= MOST_LAYOUT_SHIFT) process.exitCode = 1;
  return {
    ...scores,
    'LCP ms': Math.round(audit('largest-contentful-paint')),
    'TBT ms': Math.round(audit('total-blocking-time')),
    CLS: Number(shift.toFixed(3)),
  };
}
