import { formatDay } from '../contract/calendar-day';
import { createParties, digitsOf, inDays } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { catchPopups, print } from './support/outgoing';

const LISTS = ['overdue', 'held', 'quiet', 'free_time', 'detention', 'documents'];
const BOX = 'CSQU3054383';
const day = (days) => formatDay(inDays(days));

test('three houses go from booking to the last empty box', async ({ admin, api, page, server }) => {
  test.slow();
  await catchPopups(page);
  const colleague = await server.staff(['view transaction', 'update transaction'], 'Import Desk');
  for (const name of ['A', 'B', 'C']) await createParties(api, name);
  const form = admin.form('Transaction Update');
  const openHouse = (id) => admin.open(`transactions/${id}/transaction-update`);

  /** Every list that is not named must be empty. */
  async function expectLists(expected) {
    const found = {};
    for (const attention of LISTS) {
      const bls = (await api.read('transaction', { attention })).map(({ bl }) => bl);
      if (bls.length > 0) found[attention] = bls;
    }
    expect(found).toEqual(expected);

    const needing = new Set(Object.values(expected).flat());
    await admin.open(`transactions?filter=${JSON.stringify({ attention: 'any' })}`);
    await expect(page.getByRole('table', { name: 'Transaction' })).toHaveAttribute('aria-busy', 'false');
    await expect(admin.rows()).toHaveCount(needing.size);
    for (const bl of needing) await expect(admin.rows().filter({ hasText: bl })).toHaveCount(1);
  }

  async function enterHouse(name) {
    const create = admin.form('Transaction Create');
    await expect(create.input('consignee_id')).toHaveValue('');
    await create.fill({ bl: `HOUSE-${name}` });
    await create.choose('shipper_id', `PT Kopi Nusa ${name}`);
    await create.choose('consignee_id', `Toko Makmur ${name}`);
    await create.choose('consignee_address_id', 'Jl. Merdeka');
    await create.choose('cargo_type_id', 'General');
    return create;
  }

  async function addStatus(dialog, days, status, detail?) {
    await dialog.typeDigits('date', digitsOf(inDays(days)));
    await dialog.choose('shippment_status_id', status);
    if (detail) await dialog.choose('shippment_detail_id', detail);
    await admin.save(dialog);
  }
  async function addOwnStatus(id, ...status) {
    await openHouse(id);
    await addStatus(await admin.add('Tambah Status', admin.panel('Transaction Status')), ...status);
  }
  async function forAll(action, houses) {
    await admin
      .panel('Houses')
      .getByRole('button', { name: `${action} for all` })
      .click();
    return admin.dialog(`${action}: ${houses} houses`);
  }
  async function saveForm() {
    await form.submit();
    await expect(admin.toast('Data berhasil disimpan')).toBeVisible();
  }

  await test.step('the first house is booked, and two more are added to its master', async () => {
    await admin.open('transactions/transaction-create');
    const first = await enterHouse('A');
    await first.typeDigits('etd', digitsOf(inDays(-20)));
    await first.typeDigits('eta', digitsOf(inDays(-9)));
    await first.button('Job and Cargo').click();
    await first.fill({
      goods: 'Woven <b>fabric</b>',
      packages: '12',
      package_unit: 'Rolls',
      weight_kg: '1250.5',
    });
    await first.button('Route and Equipment').click();
    await first.fill({ master_bl: 'MAEU203176301', vessel: 'Bahari' });
    await first.choose('destination_port_id', 'Perak', 'Surabaya');
    await first.field('containers').locator('[name$=number]').fill(BOX);
    await first.fill({ size_type: '40HC', seal: 'SEAL-7' });
    await first.submit();

    for (const name of ['B', 'C']) {
      await page.getByRole('link', { name: 'Add a house to this master' }).click();
      const next = await enterHouse(name);
      await expect(next.input('vessel')).toHaveValue('Bahari');
      await next.submit();
    }
    await expect(admin.panel('Houses').getByRole('listitem')).toContainText([
      'HOUSE-A',
      'HOUSE-B',
      'HOUSE-C (this one)',
    ]);
    expect(await api.read('transaction/show/3')).toMatchObject({
      ...{ master_bl: 'MAEU203176301', destination_port_name: 'Surabaya', etd: inDays(-20), goods: null },
      containers: [{ number: BOX, seal: 'SEAL-7' }],
    });
    const all = ['HOUSE-A', 'HOUSE-B', 'HOUSE-C'];
    await expectLists({ overdue: all, quiet: all });
  });

  await test.step('all three get a new ETA, and arrive', async () => {
    await openHouse(1);
    const delay = await forAll('Move ETA', 3);
    await delay.typeDigits('eta', digitsOf(inDays(-6)));
    await admin.save(delay);
    await expect(form.input('eta')).toHaveValue(inDays(-6).split('-').reverse().join('/'));
    await addStatus(await forAll('Add status', 3), -6, 'Arrived');
    await expectLists({});
  });

  await test.step('a document is missing, and then comes', async () => {
    await openHouse(2);
    await form.button('Paperwork').click();
    await form.field('documents').locator('[name$=kind]').fill('Form E');
    await form.typeDigits('needed_by', digitsOf(inDays(-5)));
    await saveForm();
    await expectLists({ documents: ['HOUSE-B'] });
    await expect(admin.rows()).toContainText([`Document needed by ${day(-5)}: Form E`]);

    await openHouse(2);
    await form
      .field('documents')
      .locator('input[type=file]')
      .first()
      .setInputFiles({ name: 'form-e.txt', mimeType: 'text/plain', buffer: Buffer.from('Form E') });
    await expect(form.field('documents').getByLabel('File name')).toHaveValue('form-e.txt');
    await form.field('documents').getByLabel('Shared on the private link').check();
    await saveForm();
    await expectAccessible(page, 'a house with a document');
    await expectLists({});

    await page.goto((await api.update('transaction', 2, { publish: 1 })).share_url);
    const link = page.getByRole('region', { name: 'Documents' }).getByRole('link', { name: 'form-e.txt' });
    expect(String((await admin.download(() => link.click())).bytes)).toBe('Form E');
  });

  await test.step('a red-lane hold goes on through "Duties paid"', async () => {
    await addOwnStatus(3, -5, 'On Hold', 'Jalur Merah');
    await expectLists({ held: ['HOUSE-C'] });
    await addOwnStatus(3, -4, 'Import Customs', 'Duties paid');
    await expect(page.getByRole('status', { name: 'Needs Attention' })).toHaveText(`Held since ${day(-5)}`);

    // A status for all three would end this hold, and so asks first.
    const release = await forAll('Add status', 3);
    await release.choose('shippment_status_id', 'Customs Released');
    await release.submit();
    await expect(admin.confirmation()).toContainText('End the hold of HOUSE-C?');
    await admin.answer('Batal');
    await release.button('Cancel').click();
    await expectLists({ held: ['HOUSE-C'] });
  });

  await test.step('the houses are handed over, with a note', async () => {
    await openHouse(3);
    await page.getByRole('button', { name: 'Add note' }).click();
    const note = admin.dialog('Add note');
    await note.fill({ text: 'The inspection is on Monday.' });
    await admin.save(note);

    await admin.open('transactions');
    await page.getByRole('tab', { name: 'Mine 3' }).click();
    await expect(page.getByRole('columnheader', { name: 'Route' })).toBeVisible();
    await expect(admin.rows()).toHaveCount(3);
    await admin.action('Select all').check();
    await page.getByRole('button', { name: 'More', exact: true }).click();
    await page.getByRole('menuitem', { name: 'Hand over' }).click();
    const handover = admin.dialog('Hand over: 3 selected');
    await handover.choose('assignee_id', 'Import Desk');
    await admin.save(handover);
    await expect(admin.rows()).toHaveCount(0);

    await admin.open(
      `transactions?filter=${JSON.stringify({ mine: '1', attention: 'held' })}`,
      colleague.token,
    );
    await expect(admin.rows()).toContainText([`Held since ${day(-5)}`]);
    await admin.action('Edit TRA0003').click();
    await expect(admin.panel('Notes')).toContainText(/Administrator · .*The inspection is on Monday/);
    await expectLists({ held: ['HOUSE-C'] });
  });

  await test.step('the hold ends, and all are delivered with a surat jalan', async () => {
    await addOwnStatus(3, -3, 'Customs Released');
    await expectLists({});

    await openHouse(1);
    await page.getByRole('button', { name: 'Surat Jalan' }).click();
    const trip = admin.dialog('Surat Jalan');
    await trip.fill({ vehicle: 'L 9021 UB' });
    const sheet = await print(page, trip.root);
    await expect(sheet.locator('main')).toContainText(
      new RegExp(
        `Haluan Logistik.*Surat Jalan.*SJ/TRA0001.*Toko Makmur A.*Jl. Merdeka 1 A.*Woven <b>fabric</b>.*12 Rolls.*1.250,50 kg.*L 9021 UB.*${BOX}.*SEAL-7`,
        's',
      ),
    );
    await expect(sheet.locator('.signatures strong')).toHaveText(['Pengirim', 'Sopir', 'Penerima']);
    await sheet.close();
    await trip.button('Cancel').click();

    await addStatus(await forAll('Add status', 3), -2, 'Delivered');
    await expectLists({});
  });

  await test.step('the empty box is late, and then back', async () => {
    await openHouse(1);
    const due = await forAll('Container return', 3);
    await due.typeDigits('return_by', digitsOf(inDays(-1)));
    await admin.save(due);
    await expectLists({ detention: ['HOUSE-A', 'HOUSE-B', 'HOUSE-C'] });
    await expect(admin.rows().first()).toContainText(`Return the empty by ${day(-1)}: ${BOX}`);

    await openHouse(1);
    await form.typeDigits('returned_on', digitsOf(inDays(0)));
    await saveForm();
    await expectLists({ detention: ['HOUSE-B', 'HOUSE-C'] });

    await openHouse(1);
    const back = await forAll('Container return', 3);
    await back.typeDigits('returned_on', digitsOf(inDays(0)));
    await admin.save(back);
    await expectLists({});
  });

  await test.step('the report counts three shipments and one box, and opens them', async () => {
    await admin.open(`shipment-report?start_date=${inDays(-30)}&end_date=${inDays(0)}&by=lane`);
    await expect(page.locator('tbody td')).toHaveText([
      '? → Surabaya',
      '3',
      '2.00',
      '1,250.50',
      '0.000',
      '3',
      '3',
      '100.0%',
    ]);
    await expectAccessible(page, 'the report');
    await page.getByRole('button', { name: 'Export' }).click();
    const file = await admin.download(() => page.getByRole('menuitem', { name: 'CSV' }).click());
    expect(String(file.bytes)).toContain('? → Surabaya,3,2,1250.50');
    await page.getByRole('link', { name: 'Surabaya' }).click();
    await expect(admin.rows()).toContainText(['HOUSE-C', 'HOUSE-B', 'HOUSE-A']);
  });
});
