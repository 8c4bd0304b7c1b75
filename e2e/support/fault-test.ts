import { test as base, expect } from '@playwright/test';
import { scratchDatabase } from '../../scripts/scratch-database.js';
import { PASSWORD } from '../../server/testing/accounts';
import { signIn } from '../../server/testing/api-client';
import { haluanUnder, scratchFolder } from './built-server';

/** `npm run test:faults` uses the real deadline and the full sizes. Any other run makes do with small ones. */
export const IS_FULL = Boolean(process.env.FULL_FAULTS);
export const TIMEOUT_SECONDS = IS_FULL ? 25 : 3;
export const SHORT_DEADLINE = IS_FULL ? {} : { REQUEST_TIMEOUT_SECONDS: String(TIMEOUT_SECONDS) };

/** `company` is an empty folder and database, on which a test runs commands and servers. All are ended after it. */
export const test = base.extend({
  company: async ({ browserName: _unused }, provide, testInfo) => {
    testInfo.setTimeout(90_000 + 8_000 * TIMEOUT_SECONDS);
    const [folder, database] = [scratchFolder(), await scratchDatabase()];
    const [started, cleanUps] = [[], []];

    function run(args, env = {}, shell = 'exec "$@"') {
      const settings = { DATABASE_URL: database.url, DAILY_BACKUP: 'off', ...env };
      started.push(haluanUnder(shell, args, folder.path, settings));
      return started.at(-1);
    }

    await provide({
      path: folder.path,
      databaseUrl: database.url,
      run,
      /** Runs a command to its end, and gives its exit code with all that it printed. */
      async command(...given) {
        const { exited, output } = run(...given);
        return { code: await exited, text: output.stdout + output.stderr };
      },
      async serve(env?, shell?) {
        const server = run(['serve'], env, shell);
        const url = await server.listening();
        return { ...server, url, api: await signIn(() => url, 'admin', PASSWORD) };
      },
      /** Returns something that has `close`, and closes it after the test. */
      own: (thing) => (cleanUps.push(thing), thing),
    });

    await Promise.all(started.map((each) => each.stop('SIGKILL')));
    for (const each of cleanUps) await each.close();
    await database.remove();
    folder.remove();
  },
});

/** Expects each call to be refused with 503 and Retry-After, all within one deadline and the five seconds to spare. */
export async function expectToGiveUp(...calls) {
  const startedAt = performance.now();
  for (const { status, headers } of await Promise.all(calls))
    expect([status, headers.get('retry-after')]).toEqual([503, '5']);
  expect(performance.now() - startedAt).toBeLessThan((TIMEOUT_SECONDS + 5) * 1000);
}

export async function expectToStop(server) {
  const startedAt = performance.now();
  expect(await server.stop()).toBe(0);
  expect(performance.now() - startedAt).toBeLessThan(15_000);
}
