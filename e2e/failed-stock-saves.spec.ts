import { PASSWORD } from '../server/testing/accounts';
import { addStatus, createShipment } from '../server/testing/shipments';
import { test as base } from './support/extended-test';
import { expect } from './support/fixtures';

const NOT_SAVED = 'Your changes have not been saved.';

const test = base.extend({
  /** Types into the stock `Edit` of a new detail, and saves it after `meanwhile`. */
  editDetail: ({ page, server, api, admin }, use) =>
    use(async (name, meanwhile?) => {
      const staff = await server.staff(['view shippment detail', 'update shippment detail']);
      const { id: shippment_status_id } = await api.named('shippment_status', 'Departed');
      const { id } = await api.create('shippment_detail', { name: 'Left the quay', shippment_status_id });
      await admin.open(`master-transactions/shippment-detail/${id}`, staff.token);
      await expect(page.getByRole('combobox', { name: 'Status' })).toHaveValue('Departed');
      await page.getByRole('textbox', { name: 'Detail' }).fill(name);
      await meanwhile?.(id, staff);
      await page.getByRole('button', { name: 'Save' }).click();
      const modal = admin.dialog('Edit Shippment Detail');
      return { modal, staff, stored: () => api.read(`shippment_detail/show/${id}`) };
    }),
});

test("a closed form's edit merges with a colleague's change", async ({ page, api, editDetail, provoked }) => {
  provoked('409');
  const { modal, stored } = await editDetail('Left the quay', async (id) => {
    await page.getByRole('combobox', { name: 'Status' }).fill('Arriv');
    await page.getByRole('option', { name: 'Arrived', exact: true }).click();
    await api.update('shippment_detail', id, { name: 'Theirs' });
  });
  await expect(modal.input('shippment_status_id')).toHaveValue('Arrived');
  await modal.button('Reapply my changes').click();
  await expect(modal.root).toHaveCount(0);
  expect(await stored()).toMatchObject({ name: 'Theirs', shippment_status_name: 'Arrived' });
});

test('a refused value is corrected, also from another page', async ({
  page,
  admin,
  editDetail,
  provoked,
}) => {
  provoked('422');
  const { modal, stored } = await editDetail('Sailed');
  await expect(admin.toast('Element updated')).toBeVisible();
  // The state is that of a stock link which fills in the next form.
  await page.evaluate(() => {
    history.pushState({ usr: { record: { name: 'A template' } } }, '', '/admin/account');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(modal.root).toContainText(new RegExp(`${NOT_SAVED}.*already`));
  await expect(modal.input('name')).toHaveValue('Sailed');
  await modal.fill({ name: 'Sailed late' });
  await admin.save(modal);
  expect(await stored()).toMatchObject({ name: 'Sailed late' });
});

test('an edit waits for the network', async ({ page, admin, editDetail, provoked }) => {
  provoked('ERR_INTERNET_DISCONNECTED');
  const goOffline = () => page.context().setOffline(true);
  const { modal, stored } = await editDetail('Typed offline', goOffline);
  await expect(modal.root).toContainText(`${NOT_SAVED} The server cannot be reached.`, { timeout: 15_000 });
  await page.context().setOffline(false);
  await admin.save(modal);
  expect(await stored()).toMatchObject({ name: 'Typed offline' });
});

test('after an expired session, an edit waits for the same user', async ({
  page,
  admin,
  editDetail,
  provoked,
}) => {
  provoked('401');
  const expire = (_id, staff) => staff.post('auth/logout');
  const { modal, staff, stored } = await editDetail('Typed late', expire);
  await admin.signIn('admin', PASSWORD);
  await expect(admin.rows().first()).toBeVisible();
  await expect(modal.root).toHaveCount(0);
  await page.getByRole('button', { name: 'Administrator' }).click();
  await page.getByRole('menuitem', { name: 'Keluar' }).click();
  await admin.signIn(staff.user.username, PASSWORD);
  await expect(modal.input('name')).toHaveValue('Typed late');
  await admin.save(modal);
  expect(await stored()).toMatchObject({ name: 'Typed late' });
});

test('a form that stays open shows its own errors, and hands over the rest', async ({
  page,
  server,
  api,
  admin,
  provoked,
}) => {
  provoked('401', '409', '422');
  const staff = await server.staff(['view level', 'create level', 'update level']);
  for (const name of ['Junior', 'Senior']) await api.create('level', { name });
  async function save(name) {
    await page.getByRole('textbox', { name: 'Name' }).fill(name);
    await page.getByRole('button', { name: 'Save' }).click();
  }
  await admin.open('master-users/level/1', staff.token);
  await save('Senior');
  await expect(page.locator('.MuiFormHelperText-root')).toContainText('already');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await api.update('level', 1, { description: 'First year' });
  await save('Trainee');
  await admin.dialog('Edit Level').button('Reapply my changes').click();
  await expect(page.getByRole('dialog')).toHaveCount(0);
  expect(await api.read('level/show/1')).toMatchObject({ name: 'Trainee', description: 'First year' });
  await page.goto('/admin/master-users/level');
  await expect(admin.rows().getByLabel('Yes')).toHaveCount(2);

  await page.goto('/admin/master-users/level/create');
  await expect(page.getByRole('textbox', { name: 'Name' })).toBeVisible();
  await staff.post('auth/logout');
  await save('Manager');
  await admin.signIn(staff.user.username, PASSWORD);
  await admin.save(admin.dialog('Tambah Level'));
  expect(await api.read('level/show/3')).toMatchObject({ name: 'Manager' });
});

test('over the next record, the modal takes no typing, asks nothing, and has no toast on it', async ({
  page,
  admin,
  editDetail,
  provoked,
}) => {
  provoked('422');
  const { modal } = await editDetail('Sailed');
  await page.getByRole('cell', { name: 'Picked up' }).click();
  await expect(modal.root).toContainText(NOT_SAVED);
  await expect(page.locator('main [name=name]')).toHaveValue('Picked up');
  await page.keyboard.type('stray');
  await expect(modal.input('name')).toHaveValue('Sailed');
  expect(await admin.toast('already').or(admin.confirmation()).count()).toBe(0);
  await modal.button('Cancel').click();
  await expect(modal.root).toHaveCount(0);
});

test('a new record that fails after its form was left comes back', async ({ page, api, admin, provoked }) => {
  provoked('ERR_FAILED');
  await api.create('level', { name: 'Junior' });
  await admin.open('master-users/level');
  await page.getByRole('link', { name: 'Create' }).click();
  await page.route('**/level/store', (route) => page.goBack().then(() => route.abort()), { times: 1 });
  await page.getByRole('textbox', { name: 'Name' }).fill('Senior');
  await page.getByRole('button', { name: 'Save' }).click();
  await admin.save(admin.dialog('Tambah Level'));
  expect(await api.read('level/show/2')).toMatchObject({ name: 'Senior' });
});

test('an edit of one field keeps the others, and a select in the modal can add its record', async ({
  page,
  api,
  admin,
  provoked,
}) => {
  provoked('ERR_FAILED');
  await createShipment(api);
  await admin.open('master-users/plant');
  await page.locator('[name=bl]').fill('TYPED');
  await page.route('**/update/*', (route) => route.abort(), { times: 1 });
  await page.getByRole('button', { name: 'Save' }).click();
  const modal = admin.dialog('Edit Transaksi');
  await modal.choose('shipper_id', 'Brand New', 'Tambah Shipper');
  await admin.save(admin.dialog('Tambah Shipper'));
  await admin.save(modal);
  expect(await api.read('transaction/show/1')).toMatchObject({ bl: 'TYPED', shipper_name: 'Brand New' });
});

test('a failed UpdateButton offers its change again', async ({ page, api, admin, provoked }) => {
  provoked('ERR_FAILED');
  await admin.open('master-transactions/port');
  await page.route('**/update/*', (route) => route.abort(), { times: 1 });
  await admin.rows().first().getByRole('button', { name: 'Use WIB' }).click();
  await admin.save(admin.dialog('Edit Port'));
  expect(await api.read('port/show/32')).toMatchObject({ name: 'Sydney', time_zone: 'Asia/Jakarta' });
});

test.describe('from a browser in another zone', () => {
  test.use({ timezoneId: 'UTC' });

  test('a time stays the instant that was sent', async ({ page, api, admin, provoked }) => {
    provoked('ERR_FAILED');
    await addStatus(api, await createShipment(api), 'Departed', '2026-01-05T08:00+07:00', { port_id: 1 });
    await admin.open('master-users/position');
    await expect(page.getByRole('combobox', { name: 'Port' })).toHaveValue('Tanjung Priok');
    await page.getByRole('combobox', { name: 'Port' }).fill('Sydn');
    await page.getByRole('option', { name: 'Sydney' }).click();
    await page.getByLabel('When').fill('2026-01-05T10:30');
    await page.route('**/update/*', (route) => route.abort(), { times: 1 });
    await page.getByRole('button', { name: 'Save' }).click();

    const modal = admin.dialog('Edit Status');
    await expect(modal.input('port_id')).toHaveValue('Sydney');
    await expect(modal.input('date_time')).toHaveValue('21:30');
    await admin.save(modal);
    const { date, port_name } = await api.read('transaction_status/show/1');
    expect([new Date(date).toJSON(), port_name]).toEqual(['2026-01-05T10:30:00.000Z', 'Sydney']);
  });
});
