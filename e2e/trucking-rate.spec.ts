import { rowsOfCsv } from '../server/testing/spreadsheets';
import { expectAccessible } from './support/accessibility';
import { projectWith } from './support/extended-project';
import { expect, test as base } from './support/fixtures';
import { RECIPES } from './support/recipes';

const RATE = RECIPES['A resource'];
const TOUR = `
import { defineResource, money, reference, rows, uniqueName } from '../define';
const fields = { port_id: reference('port', { label: 'Port', required: true }), fee: money({ label: 'Fee', currency: 'IDR' }) };
export default defineResource({
  name: 'tour', label: 'Tour', idPrefix: 'TO', menu: { icon: 'routes' },
  fields: { name: uniqueName(), stops: rows({ label: 'Stops', max: 9, fields }) },
});`;
const test = base.extend({
  project: projectWith([...RATE, { path: 'resources/shipping/tour.ts', text: TOUR }]),
});

const RATES = 'master-transactions/trucking-rate';
const [PRIOK, SURABAYA, MAKASSAR] = [1, 2, 9];
const lane = (origin_id, destination_id, price, weight_limit) => ({
  ...{ origin_id, destination_id, price, weight_limit },
  valid_from: '2027-01-01',
});
const LANES = [
  lane(SURABAYA, MAKASSAR, '2500000000', '24000'),
  lane(PRIOK, SURABAYA, '900000', '1250.5'),
  lane(PRIOK, MAKASSAR, '12500000.25', '8000'),
];
const ids = (...numbers) => numbers.map((number) => new RegExp(`^TR000${number}`));

test('the rate is one file of at most 35 lines', () => {
  expect(RATE).toHaveLength(1);
  expect(RATE[0].text.trimEnd().split('\n').length).toBeLessThanOrEqual(35);
});

test('a rate is created, refused in its own words, deleted and restored', async ({
  admin,
  page,
  provoked,
}) => {
  provoked('422');
  await admin.open(RATES);
  async function fillIn(price) {
    const form = await admin.add('Tambah Trucking Rate');
    await form.choose('origin_id', 'Surabaya');
    await form.choose('destination_id', 'Makassar');
    await form.fill({ price, weight_limit: '1.250,50' });
    await form.typeDigits('valid_from', '01022027');
    return form;
  }

  const form = await fillIn('Rp 2.500.000.000');
  await form.typeDigits('valid_until', '31012027');
  const contract = { name: 'kontrak.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.7') };
  await form.input('contract').setInputFiles(contract);
  await expect(form.input('contract_name')).toHaveValue('kontrak.pdf');
  await form.submit();
  await expect(form.field('valid_until')).toContainText('A rate cannot end before it starts.');
  await expectAccessible(page, 'the form of a rate');
  await form.typeDigits('valid_until', '31122027');
  await admin.save(form);
  const stored =
    /Surabaya → Makassar.*Rp 2,500,000,0001,250.50 kgRp 1,999,200.321 Feb 202731 Dec 2027kontrak/;
  await expect(admin.rows()).toHaveText([stored]);
  await expectAccessible(page, 'the list of rates');

  const twin = await fillIn('1');
  await twin.submit();
  await expect(twin.root).toContainText('TR0001');

  await admin.open(RATES);
  await admin.delete('TR0001');
  await expect(page.getByText('No data available')).toBeVisible();
  await admin.open('audit');
  await expect(page.getByRole('list', { name: 'History' })).toContainText('Surabaya → Makassar');
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(admin.toast('Record restored')).toBeVisible();
  await admin.open(RATES);
  await expect(admin.rows()).toHaveText([stored]);
  const { bytes } = await admin.download(() => page.getByRole('button', { name: 'kontrak.pdf' }).click());
  expect(bytes).toEqual(contract.buffer);
});

test('rates are sorted, filtered, summed and exported as numbers', async ({ admin, api, page }) => {
  for (const each of LANES) await api.create('trucking_rate', each);
  await admin.open(RATES);
  const total = page.locator('tfoot');
  await expect(total).toHaveText('TotalRp 2,513,400,000.2533,250.50 kg');

  const sortBy = (name) => page.getByRole('button', { name, exact: true }).click();
  await sortBy('Price');
  await expect(admin.rows()).toHaveText(ids(2, 3, 1));
  await sortBy('Price per kg');
  await expect(page.locator('th[aria-sort=ascending]')).toHaveText('Price per kg');
  await sortBy('Price per kg');
  await expect(admin.rows()).toHaveText(ids(1, 3, 2));

  await admin.filterBy('Price', 'Less than', (form) => form.getByLabel('Value').fill('100.000.000'));
  await expect(admin.rows()).toHaveText(ids(3, 2));
  await expect(total).toHaveText('TotalRp 13,400,000.259,250.50 kg');

  await page.getByRole('button', { name: 'Export' }).click();
  const { bytes } = await admin.download(() => page.getByRole('menuitem', { name: 'CSV' }).click());
  expect(rowsOfCsv(bytes)).toMatchObject([
    { From: 'Tanjung Priok', To: 'Makassar', Price: '12500000.25', 'Price per kg': '1562.50' },
    { To: 'Surabaya', 'Weight Limit': '1250.50', 'Price per kg': '719.71' },
  ]);

  await admin.action('Language').click();
  await page.getByRole('menuitemradio', { name: 'Bahasa Indonesia' }).click();
  await expect(admin.rows().last()).toContainText('Rp 900.0001.250,50 kgRp 719,71');
});

test('an import asks what 1.250 is, and knows a rate by its lane and start', async ({ admin, api, page }) => {
  await api.create('trucking_rate', LANES[0]);
  await admin.open(RATES);
  await page.getByRole('button', { name: 'Import' }).click();
  const dialog = admin.dialog('Import Trucking Rate');
  const lines = [
    'Dari;Ke;Harga;Batas Berat;Berlaku Dari',
    'Surabaya;Makassar;950.000;8.000;2027-01-01',
    'Makassar;Bitung;750.000;1.250;2027-01-01',
  ];
  const file = { name: 'tarif.csv', mimeType: 'text/csv', buffer: Buffer.from(lines.join('\n')) };
  await dialog.input('file').setInputFiles(file);
  await expect(dialog.root).toContainText('How are the numbers written?');
  await expect(dialog.button('Next')).toBeDisabled();
  await dialog.root.getByLabel('Decimal comma').check();
  await dialog.button('Next').click();
  await dialog.button('Import').click();
  await dialog.button('Done').click();
  await expect(admin.rows()).toHaveText([
    /TR0002Makassar → Bitung.*Rp 750,0001,250.00 kgRp 600/,
    /TR0001Surabaya → Makassar.*Rp 950,0008,000.00 kgRp 118.75/,
  ]);
});

test('a repeating row has a select for its reference', async ({ admin, api, page }) => {
  await api.create('tour', { name: 'Java', stops: [{ port_id: PRIOK }] });
  await admin.open('tour');
  const form = await admin.edit('TO0001', 'Edit Tour');
  await expect(form.input('port_id')).toHaveValue(/^Tanjung Priok/);
  await form
    .field('stops')
    .getByRole('button', { name: /^(Tambah|Add)/ })
    .click();
  await page.keyboard.type('Surab');
  await page.getByRole('option', { name: /^Surabaya/ }).click();
  await form.input('fee').last().fill('1.500.000');
  await admin.save(form);
  await expect(admin.rows()).toHaveText([/Tanjung Priok.*Surabaya/]);
  expect((await api.read('tour/show/1')).stops).toMatchObject([
    { port_id: PRIOK, fee: null },
    { port_id: SURABAYA, fee: '1500000.00' },
  ]);
});
