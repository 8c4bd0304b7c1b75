import { spawn } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { ensureBrowser } from '../scripts/browser.js';
import { freePort } from '../scripts/free-port.js';
import { install } from '../scripts/prepare.js';
import { ROOT } from '../scripts/run.js';

/** The time from saving a schema file to seeing it in an open page, under `npm run dev`. */

const RUNS = 3;
const MOST_SECONDS = 5;
const THINKING_MS = 8_000;

const numbers = Array.from({ length: RUNS }, (_, at) => at + 1);
const fileOf = (number) => join(ROOT, `resources/shipping/benchmark-${number}.ts`);
const schemaOf = (number, fields = '') => `
import { defineResource, money, uniqueName } from '../define';
export default defineResource({
  name: 'benchmark_${number}', label: 'Benchmark ${number}', idPrefix: 'BM${'ABCDEFGHI'[number]}', menu: { icon: 'truck' },
  fields: { name: uniqueName(), ${fields} },
});`;

install();
const { chromium } = await import('@playwright/test');
const browser = await chromium.launch({ executablePath: await ensureBrowser() });
const [DATA_DIR, PORT, ADMIN_PASSWORD] = [
  mkdtempSync(join(tmpdir(), 'haluan-')),
  await freePort(),
  randomUUID(),
];
const dev = spawn(process.execPath, [join(ROOT, 'scripts/dev.js')], {
  env: { ...process.env, DATA_DIR, PORT, ADMIN_PASSWORD, DATABASE_URL: '' },
  stdio: ['ignore', 'pipe', 'inherit'],
});
process.on('SIGINT', () => process.exit(1));
process.on('exit', () => {
  dev.kill();
  for (const path of [DATA_DIR, ...numbers.map(fileOf)]) rmSync(path, { recursive: true, force: true });
});
await new Promise((resolve) => dev.stdout.on('data', (chunk) => chunk.includes('Haluan is at') && resolve()));

const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
await page.goto(`http://127.0.0.1:${PORT}/admin/login`);
await page.locator('[name=username]').fill('admin');
await page.locator('[name=password]').fill(ADMIN_PASSWORD);
await page.keyboard.press('Enter');
await page.getByRole('heading', { name: 'Dashboard' }).waitFor();

async function secondsUntil(shown, file, text) {
  await pause(THINKING_MS);
  const start = performance.now();
  writeFileSync(file, text);
  await shown.waitFor();
  return Math.round((performance.now() - start) / 100) / 10;
}

const runs = [];
for (const number of numbers) {
  const link = page.getByRole('link', { name: `Benchmark ${number}` });
  const added = await secondsUntil(link, fileOf(number), schemaOf(number));
  await link.click();
  const withFee = schemaOf(number, "fee: money({ label: 'Fee', currency: 'IDR' })");
  const changed = await secondsUntil(
    page.getByRole('columnheader', { name: 'Fee' }),
    fileOf(number),
    withFee,
  );
  runs.push({ 'New schema (s)': added, 'New field (s)': changed });
}
console.table(runs);
if (runs.flatMap(Object.values).some((seconds) => seconds > MOST_SECONDS)) {
  console.error(`Missed: a schema should be on the screen within ${MOST_SECONDS} seconds.`);
  process.exitCode = 1;
}
await browser.close();
dev.kill();
await once(dev, 'exit');
