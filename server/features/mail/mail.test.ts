import { expect, test } from 'vitest';
import { inDays } from '../../clock';
import { PATIENCE, withMail } from '../../testing/mail-server';
import { addStatus, createShipment } from '../../testing/shipments';
import { commit } from '../../testing/spreadsheets';
import { ownServer } from '../../testing/test-server';

test('each address of a shipment and its parties gets one mail for several changes, two minutes later', async () => {
  const { admin, server, outbox, deliver, ship } = await withMail();
  const shipment = await ship({ eta: '2126-01-19', internal_note: 'Owes us money' });
  await admin.update('shipper', shipment.shipper_id, {
    notify_emails: 'shipper@example.com, own@example.com',
  });
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00');
  await admin.update('transaction', shipment.id, { eta: '2126-01-22', eta_reason: 'Port congestion' });
  expect(
    (await outbox()).map(({ due_at }) => Math.round((Date.parse(due_at) - Date.now()) / 60_000)),
  ).toEqual([2, 2]);

  const mails = await deliver();
  expect(mails.map(({ to }) => to).sort()).toEqual([['own@example.com'], ['shipper@example.com']]);
  const { headers, body } = mails.find(({ to }) => to[0] === 'own@example.com');
  expect(headers).toContain('Subject: MAILED: Departed, ETA 22 Jan 2126');
  expect(body).toMatch(/3 days later than planned\s+Reason: Port congestion/);
  expect(headers.join() + body).not.toMatch(/Owes us|shipper@/);
  expect(
    await server.visitor.read('public/tracking', { key: /detail\?key=(\S+)/.exec(body)[1] }),
  ).toMatchObject({ bl: 'MAILED' });
  expect(await admin.read(`transaction/mail/${shipment.id}`)).toMatchObject([
    { state: 'sent' },
    { state: 'sent' },
  ]);
});

test('a corrected slip, a back-dated status, an import, a silenced change and an unpublished shipment send nothing', async () => {
  const { admin, deliver, ship } = await withMail();
  const shipment = await ship();
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00', { notify: 0 });
  await addStatus(admin, shipment, 'Cargo Received', '2026-01-03T10:00');
  await admin.update('transaction', shipment.id, { eta: '2026-01-20', notify: 0 });
  await commit(admin, 'transaction', 'B/L,ETA,Status\nMAILED,2026-01-21,Transshipment');
  await addStatus(admin, await ship({ bl: 'HIDDEN', publish: 0 }), 'Departed', '2026-01-05T10:00');
  expect(await admin.read(`transaction/mail/${shipment.id}`)).toEqual([]);

  const slip = await addStatus(admin, shipment, 'Cancelled', '2026-02-01T10:00');
  await admin.delete(`transaction_status/delete/${slip.id}`);
  for (const eta of ['2026-12-21', '2026-01-21']) await admin.update('transaction', shipment.id, { eta });
  expect(await deliver()).toEqual([]);
  expect(await admin.read(`transaction/mail/${shipment.id}`)).toMatchObject([
    { state: 'dropped', error: 'corrected' },
  ]);
});

test('a future status and a new ETA after arrival send nothing, but a corrected arrival day does', async () => {
  const { admin, ship } = await withMail();
  const shipment = await ship();
  await addStatus(admin, shipment, 'Delivered', inDays(30), {
    consignee_address_id: shipment.consignee_address_id,
  });
  const arrival = await addStatus(admin, shipment, 'Arrived', '2026-01-20T10:00', { notify: 0 });
  await admin.update('transaction', shipment.id, { eta: '2026-01-20' });
  expect(await admin.read(`transaction/mail/${shipment.id}`)).toEqual([]);

  await admin.update('transaction_status', arrival.id, { date: '2026-01-21T10:00' });
  expect(await admin.read(`transaction/mail/${shipment.id}`)).toMatchObject([{ state: 'waiting' }]);
});

test('mail outlasts a mail server that is down and a restart, and a refused address is shown as failed', async () => {
  const { admin, server, box, outbox, hurry, deliver, ship } = await withMail();
  const shipment = await ship({ notify_emails: ['own@example.com', 'nobody@gone.example'] });
  await box.stop();
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00');
  await hurry();
  await expect
    .poll(outbox, PATIENCE)
    .toMatchObject(Array(2).fill({ state: 'waiting', error: expect.stringContaining('ECONNREFUSED') }));

  await server.start();
  await box.start();
  expect(await deliver()).toMatchObject([{ to: ['own@example.com'] }]);
  expect((await admin.read(`transaction/mail/${shipment.id}`))[0]).toMatchObject({
    state: 'failed',
    error: expect.stringContaining('No such user'),
  });
});

test('the link in a mail asks before it unsubscribes', async () => {
  const { admin, deliver, ship } = await withMail();
  const shipment = await ship();
  const move = (eta) => admin.update('transaction', shipment.id, { eta }).then(deliver);
  const [link] = /http\S+unsubscribe\S+/.exec((await move('2026-02-01'))[0].body);

  expect(await (await fetch(link)).text()).not.toContain('own@example.com');
  expect((await fetch(`${link.slice(0, -4)}zzzz`, { method: 'POST' })).status).toBe(404);
  expect(await move('2026-02-02')).toHaveLength(1);
  await fetch(link, { method: 'POST', body: new URLSearchParams({ 'List-Unsubscribe': 'One-Click' }) });
  expect(await move('2026-02-03')).toEqual([]);
});

test('staff are told of a message and answer it, and a line break in a name adds no header', async () => {
  const { admin, server, deliver } = await withMail();
  const settings = await admin.read('setting');
  const set = (key, value) =>
    admin.update('setting', settings.find((each) => each.key === key).id, { value });
  await set('email', 'office@example.com');
  await set('company_name', 'Haluan\r\nBcc: thief@example.com');
  await server.visitor.post('public/message/store', {
    name: 'Ani',
    email: 'ani@example.com',
    message: 'Berapa tarifnya?',
    phone: '0812-0000-1111',
    cargo: '2 ton kopi',
  });
  expect(await admin.update('message', 1, { reply: 'Kami kirim hari ini.' })).toMatchObject({
    response: 'On Progress',
    phone_international: '+6281200001111',
  });

  const mails = await deliver();
  expect(mails).toMatchObject([
    {
      to: ['office@example.com'],
      body: expect.stringContaining('Berapa tarifnya?\n\nPhone: 0812-0000-1111\nCargo: 2 ton kopi'),
    },
    { to: ['ani@example.com'], body: expect.stringMatching(/^Kami kirim hari ini\./) },
  ]);
  expect(mails.flatMap(({ headers }) => headers).filter((header) => /^bcc/i.test(header))).toEqual([]);
});

test('without a mail server nothing is queued, the profile says so, and an answer is refused', async () => {
  const { admin, visitor } = await ownServer();
  const shipment = await createShipment(admin, { publish: 1, notify_emails: ['own@example.com'] });
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00');
  await visitor.post('public/message/store', { name: 'Ani', email: 'ani@example.com', message: 'Halo' });
  expect(await admin.read(`transaction/mail/${shipment.id}`)).toEqual([]);
  expect((await admin.read('auth/profile')).extensions).not.toContain('mail');
  expect(await admin.post('message/update/1', { reply: 'Halo' })).toMatchObject({
    status: 422,
    data: { reply: 'E-mail is off on this server.' },
  });
});
