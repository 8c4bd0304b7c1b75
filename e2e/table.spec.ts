import { addStatus, createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

const PORTS = 'master-transactions/port';
const info = (page) => page.getByText(/^Showing/);

test('paging, page size, sort and search run on the server, and each but paging returns to page 1', async ({
  page,
  api,
  admin,
}) => {
  for (let n = 0; n < 38; n++) await api.create('port', { name: `Dermaga ${n}` });
  await admin.open(PORTS);
  const numbers = page.getByRole('button', { name: /^Page \d/ });
  await expect(numbers).toHaveText(['1', '2', '3', '4', '5']);
  await admin.action('Last page').click();
  await expect(numbers).toHaveText(['3', '4', '5', '6', '7']);
  await admin.action('Previous page').click();
  await expect(info(page)).toHaveText('Showing 51 to 60 of 70 entries');

  await page.getByRole('combobox', { name: 'Rows per page' }).click();
  await expect(page.getByRole('option')).toHaveText(['10', '20', '30', '50', '100']);
  await page.getByRole('option', { name: '30' }).click();
  await expect(info(page)).toHaveText('Showing 1 to 30 of 70 entries');

  const scroller = page.locator('.MuiTableContainer-root');
  await scroller.evaluate((element) => element.scrollTo(0, 600));
  const [frame, heading] = [
    await scroller.boundingBox(),
    await page.getByRole('columnheader', { name: 'Action' }).boundingBox(),
  ];
  expect([frame.height, Math.round(heading.y - frame.y)]).toEqual([500, 0]);

  await admin.action('Next page').click();
  await page.getByRole('button', { name: 'Name', exact: true }).click();
  await expect(admin.rows().first()).toContainText('Ambon');
  await expect(admin.rows().first()).toBeInViewport();
  await admin.action('Page 2').click();
  await admin.search('TANJUNG');
  await expect(admin.rows()).toContainText(['Tanjung Pelepas', 'Tanjung Priok']);
  await admin.search('Atlantis');
  await expect(page.getByText('No data available')).toBeVisible();
});

test('text, number, boolean and date columns each have their filter', async ({ page, api, admin }) => {
  await admin.open('master-transactions/shippment-status');
  await admin.filterBy('Name', 'Contain', (form) => form.getByRole('textbox').fill('DELIVER'));
  await expect(admin.rows()).toHaveText([/Delivered/, /On Delivery/]);
  await admin.filterBy('Index', 'Less than', (form) => form.getByRole('textbox').fill('10.5'));
  await expect(admin.rows()).toHaveText([/On Delivery/]);
  await admin.filterBy('Delivery', 'Equal', async (form) => {
    await form.getByRole('combobox', { name: 'Value' }).click();
    await expect(page.getByRole('option')).toHaveText(['All', 'True', 'False']);
    await page.getByRole('option', { name: 'False' }).click();
  });
  await expect(page.getByText('No data available')).toBeVisible();
  await page.getByRole('button', { name: 'Name: Contain DELIVER' }).press('Delete');
  await expect(info(page)).toHaveText('Showing 1 to 9 of 9 entries');

  await createShipment(api, { bl: 'EARLY', etd: '2026-01-04' });
  await createShipment(api);
  await page.goto('/admin/transactions');
  await admin.filterBy('ETD', 'Less than', async (form) => {
    await form.getByRole('spinbutton').first().click();
    await page.keyboard.type('05012026');
  });
  await expect(admin.rows()).toHaveText([/EARLY/]);
  await expect(page.getByRole('button', { name: 'ETD: Less than 5 Jan 2026' })).toBeVisible();
  await admin.filterBy('BL Number', 'Is null');
  await expect(admin.rows()).toHaveCount(0);
});

test('bulk delete takes what it can, and says which rows were refused and why', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('409');
  await addStatus(api, await createShipment(api), 'Departed', '2026-01-05T08:00', { port_id: 31 });
  await admin.open(PORTS);
  await expect(admin.rows()).toHaveCount(10);
  await admin.action('Select all').check();
  await admin.action('Select PR0032').uncheck();
  await expect(page.getByText('9 selected')).toBeVisible();
  await page.getByRole('button', { name: 'Delete', exact: true }).click();
  await expect(admin.confirmation().getByRole('button', { name: 'Ya, Hapus' })).toHaveCSS(
    'background-color',
    'rgb(136, 27, 28)',
  );
  await admin.answer('Ya, Hapus');

  await expect(admin.confirmation()).toContainText(
    /8 deleted, 1 refused.*PR0031 "Los Angeles" cannot be deleted, because it is used by Transaction Status TS0001/,
  );
  await admin.answer('Close');
  await expect(info(page)).toHaveText('Showing 1 to 10 of 24 entries');
});

test('a single click selects a row, and a double click opens its edit without a call and without selecting', async ({
  page,
  admin,
}) => {
  await admin.open(PORTS);
  await page.getByRole('cell', { name: 'Sydney' }).click();
  await expect(admin.action('Select PR0032')).toBeChecked();

  const calls = [];
  page.on('request', (request) => request.url().includes('/api/') && calls.push(request.url()));
  await page.getByRole('cell', { name: 'Hamburg' }).dblclick();
  await expect(admin.dialog('Edit Port').input('name')).toHaveValue('Hamburg');
  await page.keyboard.press('Escape');
  await page.getByRole('cell', { name: 'Rotterdam' }).click();
  await expect(admin.action('Select PR0029')).toBeChecked();
  await expect(admin.action('Select PR0030')).not.toBeChecked();
  expect(calls).toEqual([]);
});

test('the chosen columns are remembered, also after signing out', async ({ page, server, admin }) => {
  const colleague = await server.staff(['view port']);
  await admin.open(PORTS);
  await admin.action('Columns').click();
  for (const name of ['Time Zone', 'Created By']) await page.getByRole('menuitemcheckbox', { name }).click();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Administrator' }).click();
  await page.getByRole('menuitem', { name: 'Keluar' }).click();
  await expect(page).toHaveURL('/admin/login');

  await admin.open(PORTS, colleague.token);
  await expect(page.getByRole('columnheader')).toHaveText([
    '',
    'ID',
    'Name',
    'Updated By',
    'Time Zone',
    'Action',
  ]);
});
