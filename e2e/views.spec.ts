import { addStatus, createShipment, inDays } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';

const tab = (page, name) => page.getByRole('tab', { name });
const headings = (page) => page.getByRole('columnheader');
const chips = (page) => page.getByRole('group', { name: 'In use' }).getByRole('button');

/** One shipment for each tab, and one that is done. The first is a colleague's. */
async function fourShipments(api, server) {
  const colleague = await server.staff(['view transaction', 'update transaction']);
  const [busan, priok] = [await api.named('port', 'Busan'), await api.named('port', 'Tanjung Priok')];
  const route = { origin_port_id: busan.id, destination_port_id: priok.id, vessel: 'Contoh Bahari' };
  const late = await createShipment(api, {
    bl: 'LATE',
    etd: inDays(-40),
    eta: inDays(-20),
    assignee_id: colleague.user.id,
  });
  const rolled = await createShipment(api, {
    ...route,
    bl: 'ROLLED',
    etd: inDays(20),
    eta: inDays(30),
    publish: 1,
  });
  await api.update('transaction', rolled.id, { eta: inDays(37) });
  await addStatus(api, rolled, 'Rolled', `${inDays(-1)}T10:00`);
  const today = await createShipment(api, {
    bl: 'TODAY',
    etd: inDays(0),
    eta: inDays(0),
    origin_port_id: priok.id,
  });
  await addStatus(api, await createShipment(api, { bl: 'DONE' }), 'Cancelled', '2026-01-06T10:00');
  return { colleague, late, rolled, today };
}

test('each tab has its count, its shipments and the working columns', async ({
  page,
  admin,
  api,
  server,
}) => {
  const { rolled } = await fourShipments(api, server);
  await admin.open('transactions');
  await expect(page.getByRole('tab')).toHaveText([
    'All 4',
    'Open 3',
    'Mine 2',
    'Arriving this week 1',
    'Needs attention 1',
  ]);
  await expect(tab(page, 'All')).toHaveAttribute('aria-selected', 'true');

  for (const [name, numbers] of [
    ['Mine', ['TODAY', 'ROLLED']],
    ['Arriving this week', ['TODAY']],
    ['Needs attention', ['Overdue.*LATE']],
    [
      'Open',
      ['LATE', 'TODAY', `ROLLEDRolled${rolled.consignee_name}Busan → Tanjung PriokContoh Bahari.*\\+7`],
    ],
  ]) {
    await tab(page, name).click();
    await expect(admin.rows()).toHaveText(numbers.map((number) => new RegExp(number)));
  }
  await expect(headings(page)).toHaveText([
    '',
    'ID',
    'BL Number',
    'Status',
    'Consignee',
    'Route',
    'Vessel',
    'Eta',
    'Action',
  ]);
  await expectAccessible(page, 'the tab Open');

  await page.getByRole('button', { name: 'Export' }).click();
  const { bytes } = await admin.download(() => page.getByRole('menuitem', { name: 'CSV' }).click());
  expect(bytes.toString().match(/LATE|TODAY|ROLLED|DONE/g)).toEqual(['LATE', 'TODAY', 'ROLLED']);

  await admin.search('done');
  await expect(page.getByRole('tab')).toHaveText([
    'All 1',
    'Open 0',
    'Mine 0',
    'Arriving this week 0',
    'Needs attention 0',
  ]);
  await page.getByRole('button', { name: 'Look in All' }).click();
  await expect(admin.rows()).toHaveText([/DONE/]);
  await expect(headings(page)).toContainText(['Shipper', 'Publish', 'Updated By']);
});

test('nothing is clipped at 1440 px, with long names and in any language', async ({
  page,
  admin,
  api,
  server,
}) => {
  const { rolled, late } = await fourShipments(api, server);
  await api.update('shipper', rolled.shipper_id, {
    name: 'PT Perusahaan Perkebunan Kopi Lereng Nusantara Tbk',
  });
  await api.update('consignee', late.consignee_id, {
    name: 'Shanghai Lanhai Precision Components Manufacturing Co.',
  });
  await api.update('transaction', late.id, { bl: 'HLNSHG261957A', vessel: 'Contoh Cakrawala Express' });
  await addStatus(api, late, 'Booking Confirmed', `${inDays(-41)}T10:00`);
  await admin.open('transactions');

  for (const language of ['mixed', 'en', 'id']) {
    await page.evaluate((locale) => localStorage.setItem('RaStore.locale', `"${locale}"`), language);
    for (const name of [undefined, 'open', 'attention']) {
      await page.goto(`/admin/transactions?filter=${JSON.stringify({ tab: name })}`);
      await expect(admin.rows().first()).toBeVisible();
      const clipped = await page
        .locator('.MuiTableContainer-root, td, th')
        .evaluateAll((all) =>
          all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.textContent),
        );
      expect(clipped, `${language} ${name}`).toEqual([]);
    }
  }
});

test('a view is saved with its filters and columns, shared, changed and deleted', async ({
  page,
  admin,
  api,
  server,
}) => {
  const { colleague, rolled } = await fourShipments(api, server);
  await admin.open('transactions');
  await tab(page, 'Open').click();
  await page.getByRole('button', { name: 'Filters', exact: true, expanded: false }).click();
  await admin.filterPanel().choose('status', 'Rolled');
  await admin.filterPanel().button('Filter').click();
  await expect(chips(page)).toHaveText(['Status: Rolled']);
  await admin.action('Columns').click();
  await page.getByRole('menuitemcheckbox', { name: 'Shipper' }).click();
  await page.keyboard.press('Escape');

  await page.getByRole('button', { name: 'Save view' }).click();
  const dialog = admin.dialog('Save view');
  await dialog.fill({ name: 'Rolled <b>cargo' });
  await dialog.input('is_shared').check();
  await expectAccessible(page, 'saving a view');
  await admin.save(dialog);
  await expect(tab(page, 'Rolled <b>cargo 1')).toHaveAttribute('aria-selected', 'true');

  await page.evaluate(() => localStorage.clear());
  await admin.open('transactions', colleague.token);
  await tab(page, 'Shared by Administrator').click();
  await expect(admin.rows()).toHaveText([new RegExp(`ROLLED.*${rolled.shipper_name}`)]);
  await page.getByRole('button', { name: 'Save view' }).click();
  await expect(dialog.root).toContainText('saving makes a copy of your own');
  await expect(dialog.button('Delete')).toHaveCount(0);

  await admin.open('transactions');
  await tab(page, 'Rolled').click();
  await chips(page).click();
  await expect(admin.rows()).toHaveCount(3);
  await page.getByRole('button', { name: 'Edit view' }).click();
  await admin.save(admin.dialog('Edit view'));
  await expect(tab(page, 'Rolled <b>cargo 3')).toBeVisible();

  await page.getByRole('button', { name: 'Edit view' }).click();
  await admin.dialog('Edit view').button('Delete').click();
  await admin.answer('Delete');
  await expect(page.getByRole('tab')).toHaveCount(5);
  await expect(admin.rows()).toHaveCount(4);
});

test("a browser's old view does not replace another of its name, and is not doubled", async ({
  page,
  admin,
  api,
}) => {
  await api.post('transaction/views', { name: 'Air', query: 'sort=etd' });
  await api.post('transaction/views', { name: 'Sea', query: 'sort=eta' });
  await admin.open('account');
  const old = [
    { name: 'air', search: 'sort=bl', columns: {} },
    { name: 'Sea', search: 'sort=eta', columns: {} },
  ];
  await page.evaluate(
    (views) => localStorage.setItem('RaStore.views.1.transaction', views),
    JSON.stringify(old),
  );
  await page.goto('/admin/transactions');
  await expect
    .poll(() => page.evaluate(() => localStorage.getItem('RaStore.views.1.transaction')))
    .toBe('[]');
  expect((await api.read('transaction/views')).map(({ name, query }) => `${name} ${query}`)).toEqual([
    'Air sort=etd',
    'Sea sort=eta',
    'air (2) sort=bl',
  ]);
});

test('a party or a port leads to its shipments, and a shipment back to them', async ({
  page,
  admin,
  api,
  server,
}) => {
  const { rolled } = await fourShipments(api, server);
  const summary = admin.panel('Summary');

  for (const [name, id, numbers] of [
    [rolled.shipper_name, 'SP0002', [/ROLLED/]],
    ['Tanjung Priok', 'PR0001', [/TODAY/, /ROLLED/]],
  ]) {
    await admin.open(`transactions/${rolled.id}/transaction-update`);
    await summary.getByRole('link', { name }).click();
    await expect(admin.rows()).toHaveText([new RegExp(name)]);
    await admin.action(`Transactions of ${id}`).click();
    await expect(admin.rows()).toHaveText(numbers);
    await expect(chips(page)).toContainText([name]);
  }

  await tab(page, 'Open 2').click();
  await expect(headings(page)).toContainText(['Route']);
  await expect(admin.rows()).toHaveText([/TODAY/, /ROLLED/]);
  await page.getByRole('link', { name: 'TRA0002', exact: true }).click();
  await page.getByRole('navigation', { name: 'Breadcrumb' }).getByRole('link').click();
  await expect(tab(page, 'Open 2')).toHaveAttribute('aria-selected', 'true');

  await page.getByRole('link', { name: 'TRA0002', exact: true }).click();
  await summary.getByRole('link', { name: rolled.consignee_name }).click();
  await page.getByRole('main').getByRole('link', { name: 'Transactions' }).click();
  await expect(admin.rows()).toHaveText([/ROLLED/]);

  const viewer = await server.staff(['view transaction']);
  await admin.open(`transactions/${rolled.id}/transaction-detail`, viewer.token);
  await expect(summary).toContainText(rolled.shipper_name);
  await expect(summary.locator('a, button')).toHaveCount(0);
});

test('the dashboard starts with my urgent shipments, then the others, and the arrivals', async ({
  page,
  admin,
  api,
  server,
}) => {
  await fourShipments(api, server);
  await createShipment(api, { bl: 'MY LATE ONE', etd: inDays(-40), eta: inDays(-10) });
  await admin.open('dashboard');
  await expect(admin.panel('Needs Attention').getByRole('listitem')).toHaveText([
    /MY LATE ONE.*Overdue.*Yours/,
    /^LATE/,
  ]);
  await expect(admin.panel('Arriving This Week').getByRole('listitem')).toHaveText([/TODAY/]);
  await expect(admin.panel('Shippment Total By Status')).toBeVisible();

  await admin.panel('Needs Attention').getByRole('link', { name: 'See all 2' }).click();
  await expect(tab(page, 'Needs attention 2')).toHaveAttribute('aria-selected', 'true');
  await page.goBack();
  await page.getByRole('link', { name: 'TODAY' }).click();
  await expect(page).toHaveURL('/admin/transactions/3/transaction-update');
});
