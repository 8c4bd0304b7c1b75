import { cpSync } from 'node:fs';
import { test as base, expect } from '@playwright/test';
import { createStaff, PASSWORD } from '../../server/testing/accounts';
import { signIn } from '../../server/testing/api-client';
import { AdminPage } from './admin-page';
import { haluan, ROOT, scratchFolder } from './built-server';
import { TrackingPage } from './tracking-page';

export { expect };

export const test = base.extend({
  /** More environment variables for the server. */
  settings: [{}, { option: true }],

  /** The built project that serves each test. */
  project: [ROOT, { scope: 'worker' }],

  /** What a first start leaves. Copying it takes less time than another first start. */
  firstStart: [
    async ({ browserName: _browserName }, use) => {
      const folder = scratchFolder();
      const running = haluan(['serve'], folder.path, { DAILY_BACKUP: 'off' });
      await running.listening();
      await running.stop();
      await use(folder.path);
      folder.remove();
    },
    { scope: 'worker' },
  ],

  /** The built server, over a new database of this test's own. */
  server: async ({ firstStart, settings, project }, use) => {
    const folder = scratchFolder();
    cpSync(firstStart, folder.path, { recursive: true });
    const running = haluan(['serve'], folder.path, settings, project);
    const url = await running.listening();
    const api = await signIn(() => url, 'admin', PASSWORD);
    async function staff(permissions, name?) {
      const { user, role } = await createStaff(api, permissions, name);
      return { ...(await signIn(() => url, user.username, PASSWORD)), user, role };
    }
    await use({ url, api, staff });
    await running.stop();
    folder.remove();
  },

  baseURL: ({ server }, use) => use(server.url),
  api: ({ server }, use) => use(server.api),
  admin: ({ page, api }, use) => use(new AdminPage(page, api.token)),
  tracking: ({ page }, use) => use(new TrackingPage(page)),

  /** Any error in the console fails the test, but for the failed calls that it says it provokes. */
  provoked: [
    async ({ context }, use) => {
      const [errors, allowed] = [[], []];
      context.on('console', (message) => {
        if (message.type() === 'error')
          errors.push({ text: message.text(), address: message.location().url });
      });
      context.on('weberror', (error) =>
        errors.push({ text: error.error().stack, address: error.page()?.url() }),
      );
      await use((...causes) => allowed.push(...causes));
      const isAllowed = (text) =>
        text.startsWith('Failed to load resource') && allowed.some((cause) => text.includes(cause));
      expect(errors.filter(({ text }) => !isAllowed(text))).toEqual([]);
    },
    { auto: true },
  ],
});
