import { describe, expect, test } from 'vitest';
import { formOf } from '../../testing/api-client';
import { createCustomer } from '../../testing/customers';
import { picture } from '../../testing/files';
import { deleteAndRestore } from '../../testing/history';
import { withMail } from '../../testing/mail-server';
import { addStatus, setSetting } from '../../testing/shipments';

const DAYS = { etd: '2026-01-05', eta: '2126-01-19' };

test('one action on a vessel sends each address one mail, in its language, with only its own shipments', async () => {
  const { admin, deliver } = await withMail();
  const customer = await createCustomer(admin, {
    language: 'id',
    weekly_report: 1,
    notify_emails: ['toko@example.com'],
  });
  const other = await createCustomer(admin, { notify_emails: ['other@example.com'] });
  const trucker = { ...DAYS, notify_emails: ['truck@example.com'] };
  const shipments = [
    await customer.ship('A-1', trucker),
    await customer.ship('A-2', trucker),
    await customer.ship('A-3', DAYS),
    await other.ship('B-1', DAYS),
  ];
  const page = await customer.link();
  await admin.post('transaction/bulk_eta', {
    ids: shipments.map(({ id }) => id),
    eta: '2126-05-22',
    eta_reason: 'Badai',
  });

  const mails = await deliver();
  const told = mails.map(({ to, subject, body, html }) => [
    to[0],
    subject,
    body.match(/\b[AB]-\d\b/g),
    (body + html).includes(page),
  ]);
  expect(told.sort()).toEqual([
    ['other@example.com', 'B-1: ETA 22 May 2126', ['B-1'], false],
    ['toko@example.com', 'Kabar terbaru 3 kiriman: ETA 22 Mei 2126', ['A-1', 'A-2', 'A-3'], true],
    ['truck@example.com', 'Kabar terbaru 2 kiriman: ETA 22 Mei 2126', ['A-1', 'A-2'], false],
  ]);
  for (const { id } of shipments)
    expect(await admin.read(`transaction/mail/${id}`)).toContainEqual(
      expect.objectContaining({ state: 'sent' }),
    );
});

test("a joint mail has no customer's link without the weekly report, and is sent again whole", async () => {
  const { admin, box, deliver, outbox } = await withMail();
  const customer = await createCustomer(admin, { notify_emails: ['toko@example.com'] });
  const ids = [(await customer.ship('A-1', DAYS)).id, (await customer.ship('A-2', DAYS)).id];
  await customer.link();
  await admin.post('transaction/bulk_eta', { ids, eta: '2126-05-22' });
  box.refusal = '550 No such user';
  await deliver();
  box.refusal = undefined;
  await admin.post(`transaction/resend_mail/${(await outbox())[1].id}`);
  const [{ body, html }] = await deliver();
  expect([body.match(/\bA-\d\b/g), (body + html).includes('my-shipments')]).toEqual([['A-1', 'A-2'], false]);
});

test('a shipment that is unpublished in time is left out of a joint mail, which a mail server that was down gets whole', async () => {
  const { admin, box, deliver, hurry, outbox } = await withMail();
  const customer = await createCustomer(admin, { notify_emails: ['toko@example.com'] });
  const ids = [
    (await customer.ship('A-1', DAYS)).id,
    (await customer.ship('A-2', DAYS)).id,
    (await customer.ship('A-3', DAYS)).id,
  ];
  await admin.post('transaction/bulk_eta', { ids, eta: '2126-05-22' });
  await admin.update('transaction', ids[0], { publish: 0 });
  box.refusal = '451 Try later';
  await hurry();
  await expect
    .poll(async () => (await outbox()).filter(({ state, error }) => state === 'waiting' && error))
    .toHaveLength(2);
  box.refusal = undefined;
  expect((await deliver()).map(({ body }) => body.match(/\bA-\d\b/g))).toEqual([['A-2', 'A-3']]);
  expect((await outbox()).map(({ state }) => state)).toEqual(['dropped', 'sent', 'sent']);
});

test("a mail has the company's logo and colour and one button, and users' text stays text", async () => {
  const { admin, deliver, ship } = await withMail();
  const markup = '<img src=x onerror="alert(1)">';
  const [logo] = await admin.read('setting', { search: 'company_logo' });
  await admin.update(
    'setting',
    logo.id,
    formOf({ image: new File([await picture('#c2410c', 400, 100).png().toBuffer()], 'logo.png') }),
  );
  await setSetting(admin, 'brand_color', '#c2410c');
  await setSetting(admin, 'company_name', markup);
  const shipment = await ship({ ...DAYS, bl: markup });
  await admin.update('transaction', shipment.id, { eta: '2126-01-22', eta_reason: markup });

  const [{ body, html, attachments }] = await deliver();
  expect(body).toContain(`Reason: ${markup}`);
  expect(html.match(/<img[^>]*>/g)).toEqual([
    expect.stringContaining('src="cid:logo" width="160" height="40"'),
  ]);
  expect(html.match(/bgcolor="[^"]*"/g)).toEqual(['bgcolor="#c2410c"']);
  expect(html).toContain(`href="${shipment.share_url}"`);
  expect(attachments).toMatchObject([{ mimeType: 'image/png', contentId: '<logo>' }]);
});

describe('a waiting mail tells no change that staff silenced', () => {
  const status = (name, day, notify) => (admin, shipment) =>
    addStatus(admin, shipment, name, `2026-01-${day}T10:00`, { notify });
  const eta =
    (day, notify) =>
    (admin, { id }) =>
      admin.update('transaction', id, { eta: `2126-01-${day}`, eta_reason: `Reason${day}`, notify });
  const editLast = (input) => (admin, _shipment, last) => admin.update('transaction_status', last.id, input);
  const publish =
    (to) =>
    (admin, { id }) =>
      admin.update('transaction', id, { publish: to });
  const restoreLast = (admin, _shipment, last) => deleteAndRestore(admin, 'transaction_status', last.id);
  const deleteLast = (admin, _shipment, last) => admin.delete(`transaction_status/delete/${last.id}`);

  test.each([
    [
      'a hold after a departure',
      [status('Departed', 10, 1), status('On Hold', 11, 0)],
      'Departed, ETA 19 Jan 2126',
      /Hold/,
    ],
    [
      'a new ETA after a departure',
      [status('Departed', 10, 1), eta(25, 0)],
      'Departed',
      /ETA|Jan 2126|Reason25|later/,
    ],
    [
      'an arrival after a departure',
      [status('Departed', 10, 1), status('Arrived', 11, 0)],
      'Departed',
      /Arrived|2126/,
    ],
    [
      'a hold after a new ETA',
      [status('Departed', 10, 0), eta(22, 1), status('On Hold', 11, 0)],
      'ETA 22 Jan 2126',
      /Hold|Departed/,
    ],
    [
      'an ETA between two statuses',
      [status('Cargo Received', 10, 1), eta(25, 0), status('Departed', 11, 1)],
      'Departed',
      /2126/,
    ],
    [
      'an ETA that is then moved aloud',
      [eta(22, 1), eta(25, 0), eta(27, 1)],
      'ETA 27 Jan 2126',
      /25 Jan|Reason25/,
    ],
    [
      'a hold that is deleted again',
      [status('Departed', 10, 1), status('On Hold', 11, 0), deleteLast],
      'Departed, ETA 19 Jan 2126',
      /Hold/,
    ],
    [
      'only the remark of a status',
      [status('Departed', 10, 1), editLast({ remark: 'Typo', notify: 0 })],
      'Departed, ETA 19 Jan 2126',
      /Typo/,
    ],
    ['a new ETA after the arrival', [status('Arrived', 10, 1), eta(25, 0)], 'Arrived', /Reason25/],
    [
      'a hold while it is unpublished',
      [status('Departed', 10, 1), publish(0), status('On Hold', 11, 0), publish(1)],
      'Departed, ETA 19 Jan 2126',
      /Hold/,
    ],
    [
      'nothing, when a status is deleted and restored',
      [status('Departed', 10, 1), restoreLast],
      'Departed, ETA 19 Jan 2126',
      /Hold/,
    ],
    ['a cancellation after a departure', [status('Departed', 10, 1), status('Cancelled', 11, 0)]],
    ['the end of a hold', [status('On Hold', 10, 1), status('Departed', 11, 0)]],
    [
      'an earlier hold that a deletion uncovers',
      [
        status('Departed', 11, 1),
        async (admin, shipment, last) => (await status('On Hold', 10, 0)(admin, shipment), last),
        deleteLast,
      ],
    ],
    ['another ETA after the first', [eta(22, 1), eta(25, 0)]],
    ['a cancellation after a new ETA', [eta(22, 1), status('Cancelled', 11, 0)]],
    [
      'another kind for the same status',
      [status('Departed', 10, 1), editLast({ shippment_status_id: 1, notify: 0 })],
    ],
  ])('%s', async (_name, steps, headline?, untold?) => {
    const { admin, deliver, ship } = await withMail();
    const shipment = await ship(DAYS);
    let last;
    for (const step of steps) last = await step(admin, shipment, last);
    const mails = await deliver();
    expect(mails.map(({ subject }) => subject)).toEqual(headline ? [`MAILED: ${headline}`] : []);
    for (const { body, html } of mails) expect((body + html).replace(/key=[\w-]+/g, '')).not.toMatch(untold);
    if (!headline)
      expect(await admin.read(`transaction/mail/${shipment.id}`)).toMatchObject([{ error: 'silenced' }]);
  });
});
