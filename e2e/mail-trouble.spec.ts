import { addStatus, createShipment } from '../server/testing/shipments';
import { expectAccessible } from './support/accessibility';
import { expect, test } from './support/fixtures';
import { withMailbox } from './support/mail';

const box = withMailbox();

test('an administrator is told that mail is held up, tries the mail server, and resends a mail that failed', async ({
  admin,
  api,
  page,
  provoked,
}) => {
  provoked('502');
  const shipment = await createShipment(api, { publish: 1, notify_emails: ['ani@example.com'] });
  const mails = () => api.read(`transaction/mail/${shipment.id}`);
  box.refusal = '550 5.4.5 Daily user sending limit exceeded';
  await addStatus(api, shipment, 'Departed', '2026-01-05T10:00');
  await expect.poll(mails).toMatchObject([{ error: expect.any(String) }]);

  await admin.open('dashboard');
  await expect(page.getByRole('alert')).toContainText(/E-mail is not getting out.*Daily user sending limit/);
  await expectAccessible(page, 'mail warning');
  await page.getByRole('button', { name: 'Send a test mail' }).click();
  const dialog = admin.dialog('Send a test mail');
  await dialog.fill({ address: 'owner@example.com' });
  await dialog.submit();
  await expect(dialog.root).toContainText('Daily user sending limit');

  box.refusal = '550 5.1.1 No such user';
  await expect.poll(mails, { timeout: 60_000 }).toMatchObject([{ state: 'failed' }]);
  box.refusal = undefined;
  await admin.save(dialog);
  await admin.open(`transactions/${shipment.id}/transaction-update`);
  await page.getByRole('button', { name: 'Resend' }).click();
  await expect
    .poll(() => box.mails.flatMap(({ to }) => to))
    .toEqual(['owner@example.com', 'ani@example.com']);
});
