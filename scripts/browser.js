import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { attempt, fail } from './run.js';

/** The headless shell comes first, since it opens a page in a third of the time. */
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
  'chrome',
];

/** The Chromium that is there already: in CHROME_PATH, on PATH, or Playwright's. */
export async function findBrowser() {
  const { CHROME_PATH, PATH = '' } = process.env;
  if (CHROME_PATH)
    return existsSync(CHROME_PATH) ? CHROME_PATH : fail(`CHROME_PATH names no file: ${CHROME_PATH}`);
  const { chromium } = await import('@playwright/test');
  const onPath = NAMES.flatMap((name) => PATH.split(delimiter).map((folder) => join(folder, name)));
  return [...onPath, chromium.executablePath()].find((path) => existsSync(path));
}

/** Finds a browser, or installs one: Playwright's, or failing that and as root, Debian's. */
export async function ensureBrowser() {
  const installers = [
    () => attempt('npx', ['playwright', 'install', '--no-shell', 'chromium']),
    () =>
      process.getuid?.() === 0 &&
      attempt('apt-get', ['update', '-qq']) &&
      attempt('apt-get', ['install', '-y', '-qq', 'chromium-headless-shell'], {
        DEBIAN_FRONTEND: 'noninteractive',
      }),
  ];
  for (const installer of installers) {
    if (await findBrowser()) break;
    console.log('Installing a browser for the tests.');
    installer();
  }
  return (
    (await findBrowser()) ?? fail('No browser was found. Install Chromium or Chrome, or set CHROME_PATH.')
  );
}
