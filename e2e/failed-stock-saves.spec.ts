import { PASSWORD } from '../server/testing/accounts';
import { test } from './support/extended-test';
import { expect } from './support/fixtures';

const NOT_SAVED = 'Your changes have not been saved.';

/** Types into the stock `Edit` of a new detail, and saves it after `meanwhile`. */
async function editDetail({ page, server, api, admin }, name, meanwhile?) {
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
}

test("a closed form's edit merges with a colleague's change", async ({
  page,
  server,
  api,
  admin,
  provoked,
}) => {
  provoked('409');
  const { modal, stored } = await editDetail({ page, server, api, admin }, 'Left the quay', async (id) => {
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
  server,
  api,
  admin,
  provoked,
}) => {
  provoked('422');
  const { modal, stored } = await editDetail({ page, server, api, admin }, 'Sailed');
  await expect(admin.toast('Element updated')).toBeVisible();
  await page.evaluate(() => {
    history.pushState(null, '', '/admin/account');
    dispatchEvent(new PopStateEvent('popstate'));
  });
  await expect(modal.root).toContainText(new RegExp(`${NOT_SAVED}.*already`));
  await expect(modal.input('name')).toHaveValue('Sailed');
  await modal.fill({ name: 'Sailed late' });
  await admin.save(modal);
  expect(await stored()).toMatchObject({ name: 'Sailed late' });
});

test('an edit waits for the network', async ({ page, server, api, admin, provoked }) => {
  provoked('ERR_INTERNET_DISCONNECTED');
  const goOffline = () => page.context().setOffline(true);
  const { modal, stored } = await editDetail({ page, server, api, admin }, 'Typed offline', goOffline);
  await expect(modal.root).toContainText(`${NOT_SAVED} The server cannot be reached.`, { timeout: 15_000 });
  await page.context().setOffline(false);
  await admin.save(modal);
  expect(await stored()).toMatchObject({ name: 'Typed offline' });
});

test('after an expired session, an edit waits for the same user', async ({
  page,
  server,
  api,
  admin,
  provoked,
}) => {
  provoked('401');
  const expire = (_id, staff) => staff.post('auth/logout');
  const { modal, staff, stored } = await editDetail({ page, server, api, admin }, 'Typed late', expire);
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
