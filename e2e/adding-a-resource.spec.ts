import { execFile } from 'node:child_process';
import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PASSWORD } from '../server/testing/accounts';
import { haluan, ROOT, scratchFolder } from './support/built-server';
import { expect, test } from './support/fixtures';

const PROJECT = [
  'bin',
  'contract',
  'i18n',
  'public-site',
  'resources',
  'scripts',
  'server',
  'src',
  'index.html',
  'package.json',
  'tsconfig.json',
  'vite.config.ts',
];

test.setTimeout(240_000);

test("the manual's first block, as one new file, is a whole resource", async ({ page, admin }) => {
  const [, block] = /```ts\n(.*?)```/s.exec(readFileSync(join(ROOT, 'docs/adding-a-resource.md'), 'utf8'));
  expect(block.trimEnd().split('\n').length).toBeLessThanOrEqual(25);

  const { path: copy, remove } = scratchFolder();
  for (const name of PROJECT) cpSync(join(ROOT, name), join(copy, name), { recursive: true });
  symlinkSync(join(ROOT, 'node_modules'), join(copy, 'node_modules'), 'junction');
  expect(await haluan(['demo', '--shipments', '20'], copy).exited).toBe(0);

  writeFileSync(join(copy, 'resources/shipping/warehouse.ts'), block);
  await promisify(execFile)('npm', ['run', 'build'], { cwd: copy, shell: process.platform === 'win32' });
  const server = haluan(['serve'], copy, {}, copy);
  try {
    const url = await server.listening();
    await page.goto(`${url}/admin/transactions`);
    await admin.signIn('admin', PASSWORD);
    await expect(page.getByText('Showing 1 to 10 of 20 entries')).toBeVisible();
    await page.getByRole('button', { name: 'Master Transactions' }).click();
    await page.getByRole('link', { name: 'Warehouse' }).click();

    for (const [name, port] of [
      ['Marunda', 'Tanjung Priok'],
      ['Osowilangun', 'Surabaya'],
    ]) {
      const form = await admin.add('Tambah Warehouse');
      await form.fill({ name });
      await form.choose('port_id', port);
      await admin.save(form);
    }
    await admin.action('Filter by Port').click();
    await page.getByRole('textbox', { name: 'Value' }).fill('priok');
    await page.keyboard.press('Enter');
    await expect(admin.rows()).toHaveText([/WH0001Marunda.*Tanjung Priok.*Tidak/]);

    const form = await admin.edit('WH0001', 'Edit Warehouse');
    await form.input('is_bonded').check();
    await admin.save(form);
    await expect(admin.rows()).toHaveText([/Marunda.*Ya/]);
    await admin.delete('WH0001');
    await expect(page.getByText('No data available')).toBeVisible();

    await page.goto(`${url}/admin/master-users/role/2/permission`);
    await expect(page.getByRole('group', { name: 'Warehouse' }).locator('label')).toHaveText([
      'Warehouse',
      'view warehouse',
      'create warehouse',
      'update warehouse',
      'delete warehouse',
    ]);
  } finally {
    await server.stop();
    remove();
  }
});
