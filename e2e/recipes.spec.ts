import { PASSWORD } from '../server/testing/accounts';
import { addDays } from '../contract/calendar-day';
import { signIn } from '../server/testing/api-client';
import { mailbox } from '../server/testing/mailbox';
import { commit } from '../server/testing/spreadsheets';
import { haluan, scratchFolder } from './support/built-server';
import { npm, projectWith } from './support/extended-project';
import { expect, test as base } from './support/fixtures';
import { apply, RECIPES } from './support/recipes';

const { 'A rename': RENAME, ...OTHERS } = RECIPES;
const box = mailbox();
const test = base.extend({
  project: projectWith(Object.values(OTHERS).flat()),
  settings: async ({ browserName: _browserName }, use) =>
    use({ ...(await box.start()), MAIL_DELAY_SECONDS: '0' }).then(box.stop),
});

const RATES = 'master-transactions/trucking-rate';
const LANE = { origin_id: 1, destination_id: 2 };
const addRate = (api, values = {}) =>
  api.create('trucking_rate', { ...LANE, price: 900_000, valid_from: '2020-01-01', ...values });
const idsOf = (rows) => rows.map(({ id }) => id);

test('every recipe has a test here, and touches at most two files, the field type aside', () => {
  const { 'A field type': _fieldType, ...others } = RECIPES;
  const files = Object.entries(others).map(([name, blocks]) => [name, blocks.length]);
  expect(Object.fromEntries(files)).toEqual({
    'A resource': 1,
    'A computed column': 1,
    'A row action': 1,
    'A custom input': 1,
    'A menu page': 2,
    'A server rule': 2,
    'A call': 1,
    'A rename': 2,
  });
});

test('a computed column, a custom input and a field type', async ({ admin, api, page, provoked }) => {
  provoked('422');
  await addRate(api, { valid_until: '2020-03-31' });
  await admin.open(RATES);
  const form = await admin.edit('TR0001', 'Edit Trucking Rate');
  await form.field('weight_limit').getByRole('combobox').click();
  await page.getByRole('option', { name: 'Fuso, 8 t' }).click();
  await form.fill({ truck: '9021' });
  await form.submit();
  await expect(form.field('truck')).toContainText('Write it as B 9021 UEI.');
  await form.fill({ truck: 'l8123ux' });
  await admin.save(form);
  await expect(admin.rows()).toHaveText([/8,000.00 kg.*31 Mar 202091L 8123 UX/]);

  const again = await admin.edit('TR0001', 'Edit Trucking Rate');
  await expect(again.field('weight_limit').getByRole('combobox')).toHaveText('Fuso, 8 t');
});

test('a row action', async ({ admin, api, page }) => {
  await api.create('shipper', { name: 'PT Kopi', phone: '0812 3456 789' });
  await api.create('shipper', { name: 'PT Teh' });
  await admin.open('master-transactions/shipper');
  await expect(admin.rows()).toHaveCount(2);
  await expect(page.getByRole('link', { name: 'WhatsApp' })).toHaveAttribute('href', /\/628123456789$/);
});

test('a menu page', async ({ admin, api, page, server }) => {
  const inDays = (days) => addDays(new Date().toISOString().slice(0, 10), days);
  for (const [at, days] of [-5, 10, 60].entries())
    await addRate(api, { destination_id: at + 2, valid_until: inDays(days) });
  await admin.open(RATES, (await server.staff(['view trucking rate'])).token);
  await page.getByRole('link', { name: 'Expiring Rates' }).click();
  await expect(page.getByRole('columnheader')).toHaveText(['Trucking Rate', 'Valid Until']);
  await expect(admin.rows()).toHaveText([/^Tanjung Priok → Semarang/]);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Expiring Rates');

  await admin.open('master-transactions/expiring-rates', (await server.staff(['view port'])).token);
  await expect(page).toHaveURL(/403/);
});

test('a server rule: guard, checkSave, checkDelete and choosableIds', async ({ api, server }) => {
  const clerk = await server.staff(['update trucking rate']);
  await addRate(api);
  await addRate(api, { origin_id: 3, is_approved: 1 });
  const update = (id) => clerk.post(`trucking_rate/update/${id}`, { is_approved: 1 });
  expect(await update(1)).toMatchObject({ status: 422, data: { is_approved: 'Ask an administrator.' } });
  expect(await update(2)).toMatchObject({ status: 403, message: 'An approved rate is locked.' });
  expect(await api.delete('trucking_rate/delete/2')).toMatchObject({
    status: 409,
    message: 'Withdraw the approval first.',
  });
  expect(await clerk.read('trucking_rate', { select2: true })).toMatchObject([{ id: 2 }]);
});

test('a server rule: derived data, added keys and a condition', async ({ api, admin }) => {
  await addRate(api, { valid_until: '2020-12-31' });
  await addRate(api, { valid_from: '2021-01-01' });
  await addRate(api, { origin_id: 3 });
  const table = (query = {}) => api.read('trucking_rate/datatables', query);
  expect((await table()).total_data).toBe(3);
  await api.delete('trucking_rate/delete/3');
  expect(await table()).toMatchObject({
    total_data: 2,
    result: [{ is_expired: false }, { is_expired: true }],
  });
  expect(await api.read('trucking_rate/show/1')).toMatchObject({ rates_of_lane: 2 });
  expect(await (await api.raw('GET', 'openapi.json')).text()).toContain('rates_of_lane');

  expect(await api.get('trucking_rate', { valid_on: 'soon' })).toMatchObject({ status: 400 });
  await admin.open(RATES);
  await admin.filterPanel().input('valid_on').focus();
  await admin.filterPanel().typeDigits('valid_on', '01062020');
  await admin.filterPanel().submit();
  await expect(admin.rows()).toHaveText([/^TR0001/]);
});

test('a server rule: watchSave and composeMail', async ({ api }) => {
  await addRate(api, { trucker_email: 'truk@example.com' });
  await api.update('trucking_rate', 1, { price: 950_000 });
  await expect
    .poll(() => box.mails, { timeout: 30_000 })
    .toMatchObject([{ to: ['truk@example.com'], body: expect.stringContaining('It is now IDR 950000.00.') }]);
});

test('a server rule: adapt, complete and follow', async ({ api }) => {
  const file = 'From,To,Price,Valid From,Both Ways\nBitung,Ambon,7000000,2027-01-01,yes\nTerms:\nNet 30 days';
  expect(await commit(api, 'trucking_rate', file)).toMatchObject({ created: 1, errors: [] });
  expect(await commit(api, 'trucking_rate', file)).toMatchObject({ created: 0, errors: [] });
  expect(await api.read('trucking_rate', { sort_column: 'id', sort_direction: 'asc' })).toMatchObject([
    { display_name: 'Bitung → Ambon', weight_limit: '24000.00' },
    { display_name: 'Ambon → Bitung', price: '7000000.00' },
  ]);
});

test('a call', async ({ api, server }) => {
  await addRate(api, { price: 1_000_000 });
  await addRate(api, { valid_from: '2021-01-01' });
  const cheapest = (client, query) => client.get('trucking_rate/cheapest', query);
  expect((await cheapest(api, LANE)).data).toEqual({ id: 2, price: '900000.00' });
  expect((await cheapest(api, { ...LANE, origin_id: 5 })).status).toBe(404);
  expect((await cheapest(api, { origin_id: 'x' })).status).toBe(400);
  expect((await cheapest(await server.staff(['view port']), LANE)).status).toBe(403);
});

// This test changes the project, so it comes last.
test('a rename keeps files and deleted records, and all recipes together compile', async ({ project }) => {
  test.setTimeout(400_000);
  const data = scratchFolder();
  async function withServer(work) {
    const running = haluan(['serve'], data.path, {}, project);
    const url = await running.listening();
    await work(await signIn(() => url, 'admin', PASSWORD)).finally(() => running.stop());
  }
  async function rebuildWith(block) {
    apply([block], project);
    await npm(['exec', '--', 'vite', 'build', '--ssr'], project);
  }

  await withServer(async (api) => {
    for (const origin_id of [1, 3]) {
      const { file_name } = await api.upload('trucking_rate', `${origin_id}.pdf`, '%PDF-1.7');
      await addRate(api, { origin_id, contract: file_name });
    }
    await api.delete('trucking_rate/delete/2');
  });

  const [schema, step] = RENAME;
  await rebuildWith(schema);
  await expect(withServer(async () => {})).rejects.toThrow('"trucking_rate.contract" that no schema claims');

  await rebuildWith(step);
  await withServer(async (api) => {
    const [deletion] = idsOf((await api.read('audit/datatables', { action: 'delete' })).result);
    await api.post(`audit/restore/${deletion}`);
    const { result } = await api.read('trucking_rate/datatables');
    expect(result).toMatchObject([{ agreement_name: '3.pdf' }, { agreement_name: '1.pdf' }]);
    expect(await (await api.raw('GET', `trucking_rate/file/${result[0].agreement}`)).text()).toBe('%PDF-1.7');
  });
  data.remove();
  await npm(['exec', 'tsc'], project);
});
