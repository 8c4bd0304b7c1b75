import { expect, test } from '@playwright/test';
import { scratchDatabase } from '../scripts/scratch-database.js';
import { PASSWORD } from '../server/testing/accounts';
import { signIn } from '../server/testing/api-client';
import { createCustomer } from '../server/testing/customers';
import { mailbox } from '../server/testing/mailbox';
import { haluan, scratchFolder } from './support/built-server';

/** The settings of a process whose clock starts at this time. */
function clockAt(time) {
  const script = `const Real = Date, ahead = Real.parse('${time}') - Real.now();
    globalThis.Date = class extends Real {
      constructor(...given) { super(...(given.length > 0 ? given : [Real.now() + ahead])); }
      static now() { return Real.now() + ahead; }
    };`;
  return { NODE_OPTIONS: `--import=data:text/javascript;base64,${btoa(script)}` };
}

test('two processes and a restart send one weekly report between them', async ({ page }) => {
  const [database, box, folder] = [await scratchDatabase(), mailbox(), scratchFolder()];
  const env = { ...(await box.start()), DATABASE_URL: database.url, DAILY_BACKUP: 'off' };
  const started = [];

  async function start(time) {
    const running = haluan(['serve'], folder.path, { ...env, ...clockAt(`${time}+07:00`) });
    started.push(running);
    return running.listening();
  }
  const adminAt = (url) => signIn(() => url, 'admin', PASSWORD);
  const stopAll = () => Promise.all(started.splice(0).map((each) => each.stop()));

  try {
    const name = 'PT <script>alert(1)</script> & <b>Co</b>';
    const customer = await createCustomer(await adminAt(await start('2026-03-01T20:00')), {
      name,
      weekly_report: 1,
      notify_emails: ['toko@example.com'],
    });
    await customer.ship('<i>WEEK-1</i>');
    await stopAll();

    await Promise.all([start('2026-03-02T07:05'), start('2026-03-02T07:05')]);
    await expect.poll(() => box.mails).toHaveLength(1);
    // A server that stops waits for its jobs, so each of these has looked for reports to queue.
    await stopAll();
    await start('2026-03-02T07:30');
    await stopAll();
    const admin = await adminAt(await start('2026-03-03T09:00'));
    expect(await admin.read(`consignee/mail/${customer.consignee}`)).toMatchObject([{ state: 'sent' }]);
    expect(box.mails).toHaveLength(1);

    await page.setContent(box.mails[0].html);
    await expect(page.getByText(`${name}, as of 2 Mar 2026`)).toBeVisible();
    await expect(page.getByRole('link')).toHaveText([
      '<i>WEEK-1</i>',
      'See all your shipments',
      'Unsubscribe',
    ]);
  } finally {
    await stopAll();
    await Promise.all([box.stop(), database.remove()]);
    folder.remove();
  }
});
