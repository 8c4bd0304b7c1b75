import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PASSWORD } from '../server/testing/accounts';
import { formOf, signIn } from '../server/testing/api-client';
import { createShipment } from '../server/testing/shipments';
import { HEADINGS, importFile, rowsOfCsv } from '../server/testing/spreadsheets';
import { expectAccessible } from './support/accessibility';
import { haluan, ROOT, scratchFolder } from './support/built-server';
import { expect, test } from './support/fixtures';
import { pickColumn, startImport } from './support/importing';

const line = (bl, etd = '2026-04-13') => `${bl},,Kopi,Toko,Jl. Satu,General,${etd},2026-06-05`;

test('a file from an Indonesian Excel goes from the import to the tracking page', async ({
  admin,
  page,
  tracking,
}) => {
  const dialog = await startImport(admin, readFileSync(join(ROOT, 'e2e/samples/excel-indonesia.csv')));
  await expect(dialog.field('consignee_id')).toContainText('Penerima');
  await pickColumn(dialog, 'is_publish', 'One value for all rows');
  await dialog.field('is_publish').getByRole('combobox').last().click();
  await page.getByRole('option', { name: 'Publish', exact: true }).click();
  await expect(page.getByRole('listbox')).toHaveCount(0);
  await expectAccessible(page, 'import');
  await dialog.button('Next').click();

  await expect(dialog.root).toContainText('PT Kopi Nusa · CV Laut Biru');
  await expect(dialog.button('Import')).toBeDisabled();
  await expectAccessible(page, 'import');
  await dialog.root.getByLabel('Create them').check();
  await dialog.button('Import').click();
  await dialog.button('Done').click();
  await expect(admin.rows()).toHaveCount(3);

  await tracking.search('inv/002/i/2026');
  await expect(tracking.line('Consignee')).toHaveText('Café Étoile SARL');
  await expect(tracking.line('ETA')).toHaveText('5 Jun 2026');
});

test('open dates are asked about, and bad rows can be skipped and downloaded', async ({ admin, api }) => {
  const dialog = await startImport(
    admin,
    [HEADINGS, line('GOOD', '03/04/2026'), line('6.26558E+11')].join('\n'),
  );
  await expect(dialog.root).toContainText('Is "03/04/2026" day first or month first?');
  await expect(dialog.button('Next')).toBeDisabled();
  await dialog.root.getByLabel('Day first').check();
  await dialog.button('Next').click();
  await dialog.root.getByLabel('Create them').check();
  await expect(dialog.root.getByRole('table', { name: 'Errors (1)' })).toContainText(
    '3BL NumberA spreadsheet has rounded',
  );

  await dialog.root.getByLabel('Skip the bad rows').check();
  await dialog.button('Import').click();
  await expect(dialog.root).toContainText('The file is imported.');
  const { bytes } = await admin.download(() => dialog.button('Download the bad rows').click());
  expect((await importFile(api, 'transaction', bytes)).data.rows).toMatchObject([
    { 'BL Number': '6.26558E+11', Row: '3' },
  ]);
  expect(await api.read('transaction')).toMatchObject([{ bl: 'GOOD', etd: '2026-04-03' }]);
});

test('a file that cannot be read says what to save it as', async ({ admin }) => {
  await expect((await startImport(admin, '%PDF-1.7', 'list.pdf')).root).toContainText('This is a PDF.');
});

test('a list exports what its search selects', async ({ admin, api, page }) => {
  for (const bl of ['WANTED', 'OTHER']) await createShipment(api, { bl });
  await admin.open('transactions');
  await admin.search('wanted');
  await expect(admin.rows()).toHaveCount(1);
  await page.getByRole('button', { name: 'Export' }).click();
  const { name, bytes } = await admin.download(() => page.getByRole('menuitem', { name: 'CSV' }).click());
  expect(name).toMatch(/^Transaction \d{4}-\d\d-\d\d\.csv$/);
  expect(rowsOfCsv(bytes)).toMatchObject([{ ID: 'TRA0001', 'B/L Number': 'WANTED' }]);
});

test.describe('without a browser', () => {
  let folder;
  test.beforeEach(() => (folder = scratchFolder()));
  test.afterEach(() => folder.remove());

  test('the command previews, commits, and exits with 1 on errors', async () => {
    mkdirSync(join(folder.path, 'data'));
    async function run(content, ...flags) {
      writeFileSync(join(folder.path, 'a.csv'), content);
      const command = haluan(['import', 'transaction', 'a.csv', '--create-missing', ...flags], folder.path);
      return { code: await command.exited, ...command.output };
    }
    const good = [HEADINGS.replace('BL Number', 'Ref'), line('ONE')].join('\n');
    expect(await run(good, '--mapping', 'bl=Ref')).toMatchObject({
      code: 0,
      stdout: expect.stringContaining('Add --commit'),
    });
    expect(
      JSON.parse((await run(good, '--mapping', '{"bl":"Ref"}', '--commit', '--json')).stdout),
    ).toMatchObject({ created: 1, committed: true });
    expect(await run([HEADINGS, line('TWO', 'TBA')].join('\n'), '--commit')).toMatchObject({
      code: 1,
      stdout: expect.stringContaining('Error in row 2, ETD'),
    });
    const another = [HEADINGS, line('THREE').replace('Kopi', 'Teh')].join('\n');
    const withBadRow = `${another}\n${line('FOUR', 'TBA').replace('Kopi', 'Gula')}`;
    expect((await run(withBadRow, '--commit', '--skip-invalid')).stdout).toMatch(
      /Shipper not yet known.*Teh.*Those that a stored row names were added/s,
    );
    const mended = `${another}\n${line('FOUR').replace('Kopi', 'Gula')}`;
    const { stdout } = await run(mended);
    expect(stdout).toContain('Shipper not yet known (1): Gula');
    expect(stdout).not.toContain('were added');
    expect(await run('%PDF')).toMatchObject({
      code: 1,
      stderr: expect.stringMatching(/^This is a PDF\..*\n$/),
    });
  });

  for (const ending of ['the server is killed', 'the caller hangs up']) {
    test(`a commit during which ${ending} leaves none of the file`, async () => {
      let running = haluan(['serve'], folder.path);
      let url = await running.listening();
      const api = await signIn(() => url, 'admin', PASSWORD);
      const file = new File(
        [[HEADINGS, ...Array.from({ length: 30_000 }, (_, at) => line(`BL${at}`))].join('\n')],
        'a.csv',
      );
      const body = formOf({ file, options: JSON.stringify({ commit: true, create_missing: true }) });
      const progress = (
        await api.raw('POST', 'transaction/import', { body, headers: { accept: 'application/x-ndjson' } })
      ).body.getReader();
      expect(Buffer.from((await progress.read()).value).toString()).toContain('"done":500');

      if (ending === 'the caller hangs up') await progress.cancel();
      else {
        await running.stop('SIGKILL');
        running = haluan(['serve'], folder.path);
        url = await running.listening();
      }
      // A write waits its turn, so the import has ended by now.
      await api.create('shipper', { name: 'After' });
      expect([await api.read('transaction'), await api.read('shipper')]).toMatchObject([
        [],
        [{ id: 1, name: 'After' }],
      ]);
      await running.stop();
    });
  }
});
