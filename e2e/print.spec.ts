import { addStatus, createParties, createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';
import { catchPopups, print } from './support/outgoing';

const HOSTILE = '</script><img src=x onerror=alert(1)>';

test.beforeEach(({ page }) => catchPopups(page));

test('the list print has every filtered row under the letterhead, and fits A4', async ({
  page,
  api,
  admin,
}) => {
  const parties = await createParties(api, HOSTILE + 'W'.repeat(150));
  for (let n = 1; n <= 13; n++)
    await api.create('transaction', {
      ...parties,
      bl: `BL${n}`,
      etd: '2026-01-05',
      eta: '2026-01-19',
      is_publish: n > 1,
    });
  const address = (await api.read('setting')).find(({ key }) => key === 'company_address');
  await api.update('setting', address.id, { value: 'Jl. Yos Sudarso 1, Jakarta' });
  await admin.open(`transactions?filter=${JSON.stringify({ publish: '1' })}`);

  const sheet = await print(page);
  await expect(sheet.locator('header')).toContainText(/Haluan Logistik.*Jl. Yos Sudarso 1/);
  await expect(sheet.getByText('Publish: Publish')).toBeVisible();
  await expect(sheet.locator('th')).toHaveText([
    '#',
    'Shipper',
    'B/L Number',
    'Publish',
    'ETD',
    'ETA',
    'Shippment Method',
  ]);
  await expect(sheet.locator('tbody tr')).toHaveCount(12);
  await expect(sheet.locator('tbody tr').first().locator('td')).toContainText([
    '1',
    HOSTILE,
    'BL13',
    'Publish',
    '5 Jan 2026',
    '19 Jan 2026',
    '-',
  ]);
  await expect(sheet.locator('img')).toHaveCount(0);
  const widthInMm = await sheet.locator('table').evaluate((table) => (table.offsetWidth * 25.4) / 96);
  expect(widthInMm).toBeLessThan(183);

  await admin.search('nothing like it');
  await expect(admin.rows()).toHaveCount(0);
  await expect((await print(page)).getByText('No data available to print.')).toBeVisible();
});

test('the list print takes the ticked rows, and the chosen columns', async ({ page, api, admin }) => {
  for (const bl of ['ONE', 'TWO', 'THREE']) await createShipment(api, { bl, vessel: `Vessel ${bl}` });
  await admin.open('transactions');
  await admin.action('Columns').click();
  for (const name of ['Publish', 'Vessel'])
    await page.getByRole('menuitemcheckbox', { name, exact: true }).click();
  await page.keyboard.press('Escape');
  for (const id of ['TRA0001', 'TRA0003']) await admin.action(`Select ${id}`).check();

  const sheet = await print(page);
  await expect(sheet.locator('th')).toHaveText([
    '#',
    'Shipper',
    'B/L Number',
    'ETD',
    'ETA',
    'Shippment Method',
    'Vessel or Flight',
  ]);
  await expect(sheet.locator('tbody tr')).toContainText(['Vessel THREE', 'Vessel ONE']);
  await expect(sheet.locator('tbody tr')).toHaveCount(2);
});

test('the arrival notice and the surat jalan fit a sheet of A4, in either language', async ({
  page,
  api,
  admin,
}) => {
  const containers = [
    { number: 'CSQU3054383', size_type: '40HC' },
    { number: 'TEXU3070079', size_type: '20GP' },
  ];
  const shipment = await createShipment(api, {
    ...{
      bl: 'ONE1',
      master_bl: 'PRIVATE-MASTER',
      internal_note: 'PRIVATE',
      publish: 1,
      goods: HOSTILE,
      weight_kg: 18500,
      containers,
    },
    ...{ vessel: 'Bahari', voyage: '012S', destination_port_id: 1, last_free_day: '2026-01-25' },
  });
  await addStatus(api, shipment, 'Arrived', '2026-01-20T09:30');
  await admin.open('transactions/1/transaction-update');

  async function printPaper(name, choices = {}) {
    await page.getByRole('button', { name }).click();
    const dialog = admin.dialog(name);
    for (const [select, option] of Object.entries(choices)) {
      await dialog.root.getByRole('combobox', { name: select }).click();
      await page.getByRole('option', { name: option }).click();
    }
    const sheet = await print(page, dialog.root);
    const pdf = (await sheet.pdf({ preferCSSPageSize: true })).toString('latin1');
    expect(pdf.match(/\/Type \/Page\b/g)).toHaveLength(1);
    const text = await sheet.locator('main').textContent();
    await sheet.close();
    await dialog.button('Cancel').click();
    expect(text).toContain(HOSTILE);
    expect(text).not.toContain('PRIVATE');
    return text;
  }

  expect(await printPaper('Arrival Notice', { Language: 'Bahasa Indonesia' })).toMatch(
    /Dicetak.*Pemberitahuan Kedatangan.*Tiba: 20 Jan 2026.*18.500,00 kg/s,
  );
  expect(await printPaper('Arrival Notice')).toMatch(
    /Arrival Notice.*has arrived.*ONE1.*Bahari \/ 012S.*Tanjung Priok.*18,500.00 kg.*Last Free Day25 Jan 2026.*CSQU3054383.*TEXU3070079/s,
  );
  expect(await printPaper('Surat Jalan')).toMatch(/Dicetak.*Surat Jalan.*CSQU3054383.*TEXU3070079/s);
  const oneTruck = await printPaper('Surat Jalan', { Language: 'English', Containers: 'TEXU3070079' });
  expect(oneTruck).toMatch(/Delivery Note.*TEXU3070079.*Receiver/s);
  expect(oneTruck).not.toMatch(/CSQU|18,500/);

  await api.update('consignee', shipment.consignee_id, { language: 'id' });
  await page.reload();
  expect(await printPaper('Arrival Notice')).toContain('Pemberitahuan Kedatangan');
});

test("a shipment's print has its details and statuses as they are at that moment", async ({
  page,
  api,
  admin,
}) => {
  const shipment = await createShipment(api, { bl: 'ONE1', remark: HOSTILE });
  await addStatus(api, shipment, 'Delivered', '2026-01-20T09:30', {
    consignee_address_id: shipment.consignee_address_id,
    port_id: 1,
    remark: HOSTILE,
  });
  await admin.open('transactions/1/transaction-update');
  await expect(admin.panel('Status')).toContainText('Delivered');
  await api.update('transaction', shipment.id, { bl: 'CHANGED BY A COLLEAGUE' });

  const sheet = await print(page);
  await expect(sheet.getByRole('row', { name: 'B/L Number' })).toContainText('CHANGED BY A COLLEAGUE');
  await expect(sheet.locator('h2')).toHaveText(['Transaction Detail', 'Status']);
  await expect(sheet.locator('tbody th')).toHaveText([
    'B/L Number',
    'Shipper',
    'Consignee',
    'Consignee Address',
    'Shippment Method',
    'ETD',
    'ETA',
    'Cargo Type',
    'Remark',
  ]);
  await expect(sheet.locator('thead th')).toHaveText(['#', 'Status', 'Delivery', 'Port', 'Date', 'Remark']);
  await expect(sheet.locator('thead + tbody td')).toHaveText([
    '1',
    'Delivered',
    shipment.consignee_address_name,
    'Tanjung Priok',
    '20 Jan 2026, 09:30 WIB',
    HOSTILE,
  ]);
});

test('a blocked window is logged, and told', async ({ page, admin }) => {
  await admin.open('transactions');
  await page.evaluate(() => {
    window.open = () => null;
    console.error = (text) => (document.body.dataset.logged = text);
  });
  await page.getByRole('button', { name: 'Print' }).click();
  await expect(admin.toast('Allow pop-ups')).toBeVisible();
  await expect(page.locator('body')).toHaveAttribute('data-logged', /blocked/);
});
