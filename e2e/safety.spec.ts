import { TOTP } from 'otpauth';
import { PASSWORD } from '../server/testing/accounts';
import { signIn } from '../server/testing/api-client';
import { createShipment } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { haluan, scratchFolder } from './support/built-server';
import { expect, test } from './support/fixtures';

test('a change is told in words on its record, and a deletion is undone from the history', async ({
  admin,
  api,
  page,
}) => {
  const shipment = await createShipment(api, { bl: 'UNDONE' });
  await api.update('transaction', shipment.id, {
    eta: '2026-01-25',
    cargo_type: (await api.named('cargo_type', 'Bulk')).id,
  });
  await admin.open(`transactions/${shipment.id}/transaction-update`);
  await page.getByRole('button', { name: 'History' }).click();
  await expect(admin.dialog('History of TRA0001').root).toContainText(
    'Cargo Type: General → BulkETA: 19 Jan 2026 → 25 Jan 2026',
  );

  await api.delete(`transaction/delete/${shipment.id}`);
  await admin.open('audit');
  await admin.search('TRA0001');
  await expect(page.getByRole('list', { name: 'History' }).getByRole('listitem')).toHaveCount(3);
  await expectAccessible(page, 'the history');
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(admin.toast('Record restored')).toBeVisible();
  expect(await api.read('transaction')).toMatchObject([{ id: shipment.id, bl: 'UNDONE' }]);
});

test('a user whose role requires a second factor sets it up, signs in with it, and makes an API token', async ({
  admin,
  api,
  page,
  server,
  provoked,
}) => {
  provoked('422');
  const clerk = await server.staff(['view port']);
  await api.update('role', clerk.role.id, { requires_two_factor: 1 });
  await admin.open('master-transactions/port', clerk.token);
  const factor = admin.form('Second Factor');
  await factor.fill({ current_password: PASSWORD });
  await factor.submit();
  await factor.fill({
    code: new TOTP({ secret: await factor.root.getByText(/^[A-Z2-7]{32}$/).textContent() }).generate(),
  });
  await factor.submit();
  const [recovery] = (await factor.root.locator('pre').textContent()).split('\n');
  await factor.button('Done').click();

  const tokens = admin.form('API Tokens');
  await tokens.fill({ name: 'Accounting', current_password: PASSWORD });
  await tokens.submit();
  const token = await tokens.root.locator('code').textContent();
  await expectAccessible(page, 'the account');
  expect((await api.raw('GET', 'port', { headers: { authorization: `Bearer ${token}` } })).status).toBe(200);

  await page.evaluate(() => localStorage.clear());
  await page.goto('/admin/login');
  await admin.signIn(clerk.user.username, PASSWORD);
  await page.getByLabel('Code').fill(recovery);
  await page.keyboard.press('Enter');
  await expect(admin.rows()).toHaveCount(10);
});

test('the commands back up a running server, restore it elsewhere, and let a locked-out owner in', async () => {
  const [here, there] = [scratchFolder(), scratchFolder()];
  const run = async (folder, ...args) => {
    const command = haluan(args, folder.path);
    return { code: await command.exited, ...command.output };
  };
  const archive = `${here.path}/backup.zip`;
  expect(await run(here, 'backup', archive)).toMatchObject({
    code: 1,
    stderr: expect.stringContaining('There is no data'),
  });

  let running = haluan(['serve'], here.path);
  let url = await running.listening();
  await createShipment(await signIn(() => url, 'admin', PASSWORD), { bl: 'MOVED' });
  expect(await run(here, 'backup', archive)).toMatchObject({ code: 0 });
  expect(await run(here, 'backup', 'data/haluan.sqlite')).toMatchObject({ code: 1 });
  await running.stop();

  expect([(await run(there, 'restore', archive)).code, (await run(there, 'restore', archive)).code]).toEqual([
    0, 1,
  ]);
  const password = (await run(there, 'reset-password', 'ADMIN')).stdout.trim().split(' ').at(-1);
  running = haluan(['serve'], there.path);
  url = await running.listening();
  expect(
    await (await signIn(() => url, 'admin', password)).read('transaction', { search: 'move' }),
  ).toHaveLength(1);
  await running.stop();
  for (const folder of [here, there]) folder.remove();
});
