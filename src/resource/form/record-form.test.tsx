import { fireEvent } from '@testing-library/react';
import { describe, expect, test } from 'vitest';
import { PASSWORD } from '../../../server/testing/accounts';
import { addStatus, createShipment } from '../../../server/testing/shipments';
import { sharedServer } from '../../../server/testing/test-server';
import {
  choose,
  click,
  find,
  hasValue,
  input,
  isGone,
  openAdmin,
  pick,
  press,
  shows,
  submit,
  textsOf,
  type,
} from '../../testing/admin';

const server = sharedServer();
const stored = (path) => server.admin.read(path);
const SAVED = 'Data berhasil disimpan';

test('a form never shows what another had: edit A, then B, then Tambah, and cancel then reopen', async () => {
  await server.admin.create('level', { name: 'Junior', description: 'First year' });
  await server.admin.create('level', { name: 'Senior' });
  openAdmin(server, 'master-users/level');
  async function expectValues(opening, name, description) {
    await opening;
    await hasValue('name', name);
    await hasValue('description', description);
    await type('name', 'Typed');
    await type('description', 'and cancelled');
    await click('Cancel');
    await isGone('[role=dialog]');
  }
  await expectValues(press('Edit LV0001'), 'Junior', 'First year');
  await expectValues(press('Edit LV0002'), 'Senior', '');
  await expectValues(click('Tambah'), '', '');
  await expectValues(click('Tambah'), '', '');
  await expectValues(press('Edit LV0001'), 'Junior', 'First year');
});

test('opening an edit keeps the division, and changing the department clears it', async () => {
  for (const [id, name] of ['Sales', 'Finance'].entries()) {
    await server.admin.create('department', { name });
    await server.admin.create('division', { name: `${name} East`, department_id: id + 1 });
  }
  await server.admin.create('company', { name: 'PT Haluan' });
  await server.admin.create('company_division', { company_id: 1, department: 1, division: 1 });
  openAdmin(server, 'master-users/company/1/company-detail');

  await press('Edit CD0001');
  await hasValue('division_id', 'Sales East');
  await choose('department_id', 'Finance');
  await hasValue('division_id', '');
  fireEvent.mouseDown(await input('division_id'));
  await expect.poll(() => textsOf('[role=option]')).toEqual(['Finance East ']);
  await click('Finance East');
  await submit('division_id');
  await shows(/CD0001.*Finance.*Finance East/);
});

test('an error on a field that is not in the form is shown, and does not block the next submit', async () => {
  const { id } = await server.admin.create('department', { name: 'Short-lived' });
  const { calls } = openAdmin(server, `master-users/department/${id}/department-detail`);
  await click('Tambah');
  await type('name', 'Export');
  await server.admin.delete(`department/delete/${id}`);
  await submit();
  await shows(`There is no Department with the id ${id}`, await find('form [role=alert]'));
  await hasValue('name', 'Export');
  await submit();
  await expect.poll(() => calls.filter((call) => call.startsWith('POST'))).toHaveLength(2);
});

test('two quick submits store one record, and a link cannot fill the form', async () => {
  openAdmin(server, 'master-users/plant?source={"name":"From a link"}');
  await click('Tambah');
  await hasValue('name', '');
  await type('name', 'Once');
  const { form } = await input('name');
  fireEvent.submit(form);
  fireEvent.submit(form);
  await shows(/PL0001.*Once/);
  expect(await stored('plant')).toHaveLength(1);
});

test("a stored status keeps its time on the clock when its port changes, and a new one's now stays now", async () => {
  const shipment = await createShipment(server.admin);
  const { id } = await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00', { port_id: 1 });
  openAdmin(server, `transactions/${shipment.id}/transaction-update`);
  await press(`Edit TS000${id}`);
  await choose('port_id', 'Ambon');
  await shows('Time (WIT)');
  await hasValue('date_time', '10:00');
  await submit('port_id');
  await shows('5 Jan 2026, 10:00 WIT');

  const before = Date.now();
  await click('Tambah');
  await choose('shippment_status_id', 'Arrived');
  await choose('port_id', 'Ambon');
  await submit('port_id');
  await shows('Berhasil menambahkan data');
  expect(Date.parse((await stored(`transaction_status/show/${id + 1}`)).date)).toBeGreaterThan(
    before - 60_000,
  );
});

test('a folded section opens when one of its inputs is refused', async () => {
  const { id } = await createShipment(server.admin, { vessel: 'Bahari' });
  openAdmin(server, `transactions/${id}/transaction-update`);
  await type('vessel', 'x'.repeat(256));
  await click('Route and Equipment');
  await find('form [aria-expanded=false] + [style*=none]');
  await submit('bl');
  await shows(
    'the limit is 255',
    await find('form [aria-expanded=true] + [style*=contents]:has([name=vessel])'),
  );
});

describe('when two people edit one shipment', () => {
  const shipmentWith = () =>
    createShipment(server.admin, { internal_note: 'Call first', containers: [{ number: 'CSQU3054383' }] });
  const reapply = () => submit('bl').then(() => click('Reapply my changes'));
  const answer = async (title, option) =>
    click(option, await find(`[role=radiogroup][aria-label="${title}"]`));

  test('different fields and different cells of one container merge', async () => {
    const { id } = await shipmentWith();
    openAdmin(server, `transactions/${id}/transaction-update`);
    await type('seal', 'MINE');
    await type('remark', 'Mine');
    await server.admin.update('transaction', id, {
      bl: 'THEIRS',
      containers: [{ number: 'CSQU3054383', size_type: '40HC' }],
    });
    await reapply();
    await shows(SAVED);
    expect(await stored(`transaction/show/${id}`)).toMatchObject({
      bl: 'THEIRS',
      remark: 'Mine',
      containers: [{ size_type: '40HC', seal: 'MINE' }],
    });
    await hasValue('bl', 'THEIRS');
  });

  test('what both changed is shown with who wrote it, and is chosen or combined', async () => {
    const { id } = await shipmentWith();
    const [sri, budi] = [
      await server.staff(['update transaction'], 'Sri'),
      await server.staff(['update transaction'], 'Budi'),
    ];
    openAdmin(server, `transactions/${id}/transaction-update`);
    await type('internal_note', 'Call first\nPaid');
    await type('seal', 'MINE');
    await pick('eta', '22/01/2026');
    await sri.update('transaction', id, { internal_note: 'Call first\nRed lane', eta: '2026-01-25' });
    await budi.update('transaction', id, { containers: [{ number: 'CSQU3054383', seal: 'HIS' }] });
    await reapply();

    const dialog = await find('[role=dialog]');
    await shows(/ETASri\s+25 Jan 2026Administrator \(you\)\s+22 Jan 2026/, dialog);
    await shows(/Containers CSQU3054383: SealBudi\s+HIS/, dialog);
    await answer('ETA', 'Sri');
    await answer('Internal Note', 'Combine both');
    expect(dialog.querySelector('.MuiButton-contained').disabled).toBe(true);
    await answer('Containers CSQU3054383: Seal', 'Administrator (you)');
    await click('Simpan', dialog);
    await shows(SAVED);
    expect(await stored(`transaction/show/${id}`)).toMatchObject({
      eta: '2026-01-25',
      internal_note: 'Call first\nRed lane\nPaid',
      containers: [{ seal: 'MINE' }],
    });
  });

  test('"The last ETA was a mistake" is not applied to an ETA that the other has saved meanwhile', async () => {
    const { id } = await createShipment(server.admin, { publish: 1 });
    await server.admin.update('transaction', id, { eta: '2026-02-21' });
    openAdmin(server, `transactions/${id}/transaction-update`);
    await pick('eta', '21/01/2026');
    fireEvent.click(await input('eta_is_correction'));
    await server.admin.update('transaction', id, { eta: '2026-01-23', eta_reason: 'Storm' });
    await reapply();
    await answer('ETA', 'Administrator (you)');
    await click('Simpan');
    await shows(
      'Nothing is saved yet. The form now has their changes, which affect "The last ETA was a mistake"',
    );

    await submit('bl');
    await shows(SAVED);
    const { eta_history } = await stored(`transaction/show/${id}`);
    expect(eta_history.slice(0, 2)).toMatchObject([
      { from: '2026-01-23', to: '2026-01-21', reason: null },
      { to: '2026-01-23', reason: 'Storm' },
    ]);
  });

  test("one person's time goes with the other's port", async () => {
    const shipment = await createShipment(server.admin);
    const { id } = await addStatus(server.admin, shipment, 'Departed', '2026-01-05T08:00');
    openAdmin(server, `transactions/${shipment.id}/transaction-update`);
    await press(`Edit TS000${id}`);
    await pick('date_time', '14:30');
    await server.admin.update('transaction_status', id, { port_id: 32, date: '2026-01-05T08:00+11:00' });
    await submit('port_id');
    await click('Reapply my changes');
    await shows('5 Jan 2026, 14:30 UTC+11');
  });

  test('what was typed outlasts an expired session, and does not overwrite what was saved meanwhile', async () => {
    const { id } = await shipmentWith();
    const staff = await server.staff(['update transaction']);
    openAdmin(server, `transactions/${id}/transaction-update`, staff);
    await type('remark', 'A long explanation');
    await staff.post('auth/logout');
    await submit('bl');

    await type('username', staff.user.username);
    await server.admin.update('transaction', id, { remark: 'Meanwhile' });
    await type('password', PASSWORD);
    await submit('username');
    await hasValue('remark', 'A long explanation');
    await reapply();
    await shows(/Meanwhile.*A long explanation/s, await find('[role=dialog]'));
  });
});
