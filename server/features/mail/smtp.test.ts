import { expect, test, vi } from 'vitest';
import { inDays } from '../../clock';
import { readConfig } from '../../config';
import { PATIENCE, withMail } from '../../testing/mail-server';
import { mailbox } from '../../testing/mailbox';
import { addStatus } from '../../testing/shipments';
import { isRefusedForGood, tlsWarning } from './smtp';

const depart = async ({ admin, ship }, input?) => {
  const shipment = await ship(input);
  await addStatus(admin, shipment, 'Departed', '2026-01-05T10:00');
  return shipment;
};
const messageIdOf = ({ headers }) =>
  headers.find((header) => /^Message-ID: <\w+@example\.com>$/.test(header));

test.each([
  ['530 5.7.0 Must issue a STARTTLS command first', false],
  ['530 Authentication required', false],
  ['554 5.7.1 <a@example.com>: Relay access denied', false],
  ['550 5.4.5 Daily user sending limit exceeded', false],
  ['550-5.7.26 Unauthenticated email is not accepted', false],
  ['553 5.1.8 Sender address rejected: Domain not found', false],
  ['554 Message rejected: Email address is not verified', false],
  ['550 relay not permitted', false],
  ['452 4.2.2 Mailbox full', false],
  ['550 5.1.1 The email account that you tried to reach does not exist', true],
  ['550 5.1.1 User unknown in relay recipient table', true],
  ['550 5.5.0 Requested action not taken: mailbox unavailable', true],
  ['552 5.3.4 Message too big', true],
  ['550 No such user', true],
])('"%s" is final: %s', (response, isFinal) => {
  expect(isRefusedForGood({ response, responseCode: parseInt(response), command: 'RCPT TO' })).toBe(isFinal);
});

test('mail that meets a daily limit waits, administrators are told, and it goes once the limit has passed', async () => {
  const mail = await withMail();
  const { admin, server, box, outbox, hurry, deliver } = mail;
  box.refusal = '550 5.4.5 Daily limit exceeded for own@example.com';
  await depart(mail);
  await hurry();
  await expect
    .poll(outbox, PATIENCE)
    .toMatchObject([{ state: 'waiting', error: expect.stringContaining('5.4.5') }]);
  expect(await admin.read('dashboard/mail')).toEqual({
    held_up: 1,
    given_up: 0,
    error: expect.stringContaining('Daily limit'),
  });
  const logged = server.logLines.find((line) => line.includes('Could not send a mail'));
  expect(logged).toContain('Daily limit exceeded');
  expect(logged).not.toContain('own@');

  box.refusal = undefined;
  expect(await deliver()).toHaveLength(1);
  expect(await admin.read('dashboard/mail')).toEqual({ held_up: 0, given_up: 0, error: null });
});

test('a failed mail is resent once, by whoever may change its record, and a sent one is not', async () => {
  const mail = await withMail();
  const { admin, server, box, outbox, deliver } = mail;
  box.refusal = '550 5.1.1 No such user';
  await depart(mail);
  await deliver();
  const [{ id, state }] = await outbox();
  expect([state, await admin.read('dashboard/mail')]).toMatchObject(['failed', { error: null }]);

  box.refusal = undefined;
  const viewer = await server.staff(['view transaction']);
  expect((await viewer.post(`transaction/resend_mail/${id}`)).status).toBe(403);
  expect((await admin.post(`message/resend_mail/${id}`)).status).toBe(404);
  await Promise.all([1, 2].map(() => admin.post(`transaction/resend_mail/${id}`)));
  expect(await deliver()).toMatchObject([{ to: ['own@example.com'] }]);
  expect((await admin.post(`transaction/resend_mail/${id}`)).status).toBe(409);
});

test('a mail that is never acknowledged is tried again under the same Message-ID, and other news gets another', async () => {
  const mail = await withMail({ settings: () => ({ MAIL_TIMEOUT_SECONDS: '1' }) });
  const { admin, box, deliver } = mail;
  box.beforeAnswer = async () => box.mails.length === 1 && new Promise(() => undefined);
  const shipment = await depart(mail);
  const copies = (await deliver()).map(messageIdOf);
  expect(copies.length).toBeGreaterThan(1);
  expect([...new Set(copies)]).toEqual([expect.any(String)]);

  box.beforeAnswer = async () => undefined;
  await addStatus(admin, shipment, 'Arrived', '2026-01-20T10:00');
  expect(messageIdOf((await deliver())[0])).not.toBe(copies[0]);
});

test('a server that acknowledges later than a request may take gets one copy', async () => {
  const mail = await withMail({ settings: () => ({ REQUEST_TIMEOUT_SECONDS: '3' }) });
  mail.box.beforeAnswer = () => new Promise((resolve) => setTimeout(resolve, 3_500));
  await depart(mail);
  expect(await mail.deliver()).toHaveLength(1);
  expect(readConfig({}).timeoutMs.mail).toBe(600_000);
});

test('mail that was queued while the clock was 40 days ahead goes out', async () => {
  const mail = await withMail();
  await depart(mail);
  await mail.server.haluan.database.write((db) =>
    db
      .updateTable('outbox')
      .set({ due_at: inDays(40) })
      .execute(),
  );
  await expect.poll(mail.outbox, PATIENCE).toMatchObject([{ state: 'sent' }]);
});

test('a test mail goes over TLS with the password, and a wrong password or certificate is named', async () => {
  const onAuth = vi.fn(({ username, password }, { secure }, done) =>
    password === 'p#ss' && secure ? done(null, { user: username }) : done(new Error('Wrong password')),
  );
  const box = mailbox({ disabledCommands: [], authOptional: false, onAuth, logger: false });
  // The test server's own certificate is self-signed.
  const url = (password, query = '&tls.rejectUnauthorized=false') => ({
    SMTP_URL: `smtp://desk:${password}@127.0.0.1:${box.port}?requireTLS=true${query}`,
  });
  const { admin, server } = await withMail({ box, settings: () => url('p%23ss') });
  const send = (address = 'owner@example.com') => admin.post('mail/test', { address });

  expect((await send()).status).toBe(200);
  expect(box.mails).toMatchObject([{ to: ['owner@example.com'] }]);
  expect(await send(`${'a'.repeat(243)}@example.com`)).toMatchObject({ status: 422 });
  await server.start({ env: url('wrong') });
  expect(await send()).toMatchObject({ status: 502, message: expect.stringContaining('Wrong password') });
  await server.start({ env: url('p%23ss', '') });
  expect(await send()).toMatchObject({ status: 502, message: expect.stringContaining('certificate') });
});

test('on port 587 the password is not sent to a server that offers no TLS', async ({ skip }) => {
  const onAuth = vi.fn((_given, _session, done) => done(null, { user: 'desk' }));
  const box = Object.assign(mailbox({ allowInsecureAuth: true, onAuth }), { port: 587 });
  const settings = () => ({ SMTP_URL: 'smtp://desk:secret@127.0.0.1:587' });
  const { admin } = await withMail({ box, settings }).catch((error) => {
    skip(['EACCES', 'EADDRINUSE'].includes(error.code), 'It needs to listen on port 587.');
    throw error;
  });
  expect(await admin.post('mail/test', { address: 'owner@example.com' })).toMatchObject({
    status: 502,
    message: expect.stringContaining('STARTTLS'),
  });
  expect(onAuth).not.toHaveBeenCalled();
});

test.each([
  ['smtp://a:b@mail.example.com:587', false],
  ['smtp://a:b@mail.example.com', false],
  ['smtps://a:b@mail.example.com:465', false],
  ['smtp://a:b@mail.example.com:2525?requireTLS=true', false],
  ['smtp://localhost:25', false],
  ['smtp://[::1]:25', false],
  ['smtp://a:b@mail.example.com:25', true],
  ['smtp://a:b@10.0.0.5:2525', true],
])('%s gets a warning: %s', (SMTP_URL, isWarned) => {
  expect(tlsWarning(readConfig({ SMTP_URL })) !== undefined).toBe(isWarned);
});
