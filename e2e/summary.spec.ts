import { addDays } from '../contract/calendar-day';
import { dayIn } from '../contract/instant';
import { createParties, createShipment, keyOf } from '../server/testing/shipments';
import { enterCase, linesOfCase, SUMMARY_CASES } from '../server/testing/summary-cases';
import { expect, test } from './support/fixtures';
import { catchPopups, print, whatsAppText } from './support/outgoing';

const MARKS = {
  origin: 'At the origin',
  between: /^About \d+% of the way$/,
  end: 'At the destination',
  none: 'Not under way',
};
const digitsIn = (days) => addDays(dayIn(new Date(), 'Asia/Jakarta'), days).split('-').reverse().join('');

test.describe.configure({ mode: 'parallel' });

// A few cases share a server, since starting one takes longer than a case does.
for (let start = 0; start < SUMMARY_CASES.length; start += 6) {
  const cases = SUMMARY_CASES.slice(start, start + 6);

  test(`the page, the WhatsApp text and the print tell the worked cases from "${cases[0].name}"`, async ({
    page,
    api,
    admin,
    tracking,
  }) => {
    await catchPopups(page);
    for (const worked of cases) {
      await test.step(worked.name, async () => {
        const { id, bl } = await enterCase(api, worked, { bl: `CASE ${SUMMARY_CASES.indexOf(worked)}` });
        await page.goto(`/track-shippment/detail?id=${bl}`);
        const [question, answer, note] = worked.card;
        const [status, timing] = [0, 1].map((at) =>
          tracking.summary().locator('dl > div').nth(at).locator('dt, dd'),
        );
        await expect(status.nth(1)).toHaveText(worked.status);
        await expect(timing).toHaveText([
          question,
          answer,
          [note, worked.summary.reason].filter(Boolean).join(' '),
        ]);
        await expect(tracking.summary().getByRole('img')).toHaveAccessibleName(MARKS[worked.mark]);
        await expect(tracking.statuses().getByText(/^Expected/)).toHaveText(
          worked.expected ? [`Expected: ${worked.expected}`] : [],
        );
        for (const text of worked.untold ?? []) expect(await page.content()).not.toContain(text);

        await admin.open(`transactions/${id}/transaction-update`);
        expect((await whatsAppText(page)).split('\n')).toEqual([
          `Shipment ${bl}`,
          expect.stringContaining(`Status: ${worked.status}`),
          ...linesOfCase(worked),
          expect.stringContaining('detail?key='),
        ]);
        const sheet = await print(page);
        await expect(sheet.locator('.summary')).toHaveText(linesOfCase(worked).join(' '));
        await sheet.close();
      });
    }
  });
}

test("the status form asks before a date in the future, and before another consignee's address", async ({
  api,
  admin,
}) => {
  const shipment = await createShipment(api, await createParties(api, 'A'));
  await createParties(api, 'B');
  const stored = () => api.read('transaction_status');
  await admin.open(`transactions/${shipment.id}/transaction-update`);

  const future = await admin.add('Tambah Status', admin.panel('Transaction Status'));
  await future.typeDigits('date', digitsIn(30));
  await future.choose('shippment_status_id', 'Arrived');
  await future.submit();
  await expect(admin.confirmation()).toContainText('Save a status in the future?');
  await admin.answer('Batal');
  expect(await stored()).toEqual([]);
  await future.submit();
  await admin.answer('Ya, Simpan');
  await expect(admin.panel('Status')).toContainText(/Arrived\s*Expected/);

  const own = await admin.add('Tambah Status', admin.panel('Transaction Status'));
  await own.choose('shippment_status_id', 'On Delivery');
  await expect(own.input('consignee_address_id')).toHaveValue('Jl. Merdeka 1 A');
  await admin.save(own);

  const foreign = await admin.add('Tambah Status', admin.panel('Transaction Status'));
  await foreign.choose('shippment_status_id', 'Delivered');
  await foreign.choose('consignee_address_id', 'Jl. Merdeka 1 B');
  await foreign.submit();
  await expect(admin.confirmation()).toContainText('"Jl. Merdeka 1 B" is not an address of Toko Makmur A');
  await admin.answer('Ya, Simpan');
  await expect.poll(stored).toHaveLength(3);
});

test('the shipment form can mark a correction, and keep the link through a change of party', async ({
  page,
  api,
  admin,
}) => {
  const shipment = await createShipment(api, { eta: '2128-01-19', notify_emails: ['former@example.com'] });
  await createParties(api, 'B');
  await createParties(api, 'C');
  const stored = () => api.read(`transaction/show/${shipment.id}`);
  await admin.open(`transactions/${shipment.id}/transaction-update`);
  const form = admin.form('Transaction Update');
  await page.getByRole('switch', { name: 'Publish' }).click();
  await expect(admin.panel('Customer')).toContainText('detail?key=');
  const key = keyOf(await stored());
  await expect(form.field('eta_is_correction').or(form.field('keep_link'))).toHaveCount(0);

  await form.typeDigits('eta', '19012127');
  await form.input('eta_is_correction').check();
  await form.typeDigits('eta', '19012128');
  await form.typeDigits('eta', '19012127');
  await form.choose('shipper_id', 'PT Kopi Nusa B');
  await form.input('keep_link').check();
  await form.submit();
  await expect(form.field('eta_is_correction').or(form.field('keep_link'))).toHaveCount(0);
  expect(await stored()).toMatchObject({
    first_eta: '2127-01-19',
    eta_history: [],
    share_url: expect.stringContaining(key),
  });

  await form.choose('shipper_id', 'PT Kopi Nusa C');
  await expect(form.input('keep_link')).not.toBeChecked();
  await form.typeDigits('eta', '19012126');
  await form.submit();
  await expect(admin.confirmation()).toContainText('will be e-mailed to former@example.com');
  await admin.answer('Ya, Simpan');
  await expect(admin.panel('Customer')).not.toContainText(key);

  await expect(page.getByText('365 days earlier than planned')).toBeVisible();
  await page.getByRole('button', { name: 'Mark as a correction' }).click();
  await admin.answer('Ya, Simpan');
  await expect(page.getByText('earlier than planned')).toHaveCount(0);
  expect(await stored()).toMatchObject({ first_eta: '2126-01-19', eta_history: [] });
});
