import { createShipment } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';

/** Lets the next call to this address reach the server, and loses its answer. */
function loseNextAnswer(page, address) {
  return page.route(
    address,
    async (route) => {
      await route.fetch();
      await route.abort('connectionreset');
    },
    { times: 1 },
  );
}

test('Simpan after a lost answer stores no second record, also if the form was changed meanwhile', async ({
  admin,
  api,
  page,
  provoked,
}) => {
  provoked('ERR_CONNECTION_RESET', '422');
  const shipment = await createShipment(api);
  const statuses = async () => (await api.read(`transaction_status/datatables/${shipment.id}`)).total_data;
  await admin.open(`transactions/${shipment.id}/transaction-update`);

  async function saveAndLoseAnswer(status) {
    const dialog = await admin.add('Tambah Status', admin.panel('Transaction Status'));
    await dialog.choose('shippment_status_id', status);
    await loseNextAnswer(page, '**/transaction_status/store');
    await dialog.submit();
    await expect(dialog.root).toContainText(/cannot be reached|tidak dapat dihubungi/);
    return dialog;
  }

  await admin.save(await saveAndLoseAnswer('Departed'));
  expect(await statuses()).toBe(1);

  const dialog = await saveAndLoseAnswer('Transshipment');
  await dialog.choose('port_id', 'Ambon');
  await dialog.submit();
  await expect(dialog.root).toContainText('An earlier try was saved after all');
  expect(await statuses()).toBe(2);
});

test('a message that is sent again after a lost answer arrives once', async ({ api, page, provoked }) => {
  provoked('ERR_CONNECTION_RESET');
  await page.goto('/contact-us');
  for (const [label, text] of Object.entries({
    Name: 'Ani',
    Email: 'ani@example.com',
    Message: 'Berapa tarifnya?',
  }))
    await page.getByRole('textbox', { name: label }).fill(text);
  await loseNextAnswer(page, '**/public/message/store');
  const send = page.getByRole('button', { name: 'Send message' });
  await send.click();
  await expect(page.getByText('The server cannot be reached')).toBeVisible();
  await send.click();
  await expect(page.getByText('Message sent successfully')).toBeVisible();
  expect(await api.read('message')).toHaveLength(1);
});
