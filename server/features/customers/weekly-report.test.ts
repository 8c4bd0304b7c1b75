import { expect, test } from 'vitest';
import { createCustomer, keyIn } from '../../testing/customers';
import { withMail } from '../../testing/mail-server';
import { addStatus, inDays } from '../../testing/shipments';
import { queueWeeklyReports } from './weekly-report';

async function withReports() {
  const mail = await withMail();
  const customer = await createCustomer(mail.admin, { weekly_report: 1, notify_emails: ['a@example.com'] });
  const queueAt = (time) => queueWeeklyReports(mail.server.haluan.records, new Date(`2026-03-${time}+07:00`));
  return { ...mail, customer, queueAt, mailAt: (time) => queueAt(time).then(mail.deliver) };
}

// 2 March 2026 is a Monday.
test.each([
  [
    'from seven on Monday, and once a week',
    { '01T20:00': 0, '02T06:59': 0, '02T07:00': 1, '02T07:01': 0, '03T08:00': 0, '09T07:00': 1 },
  ],
  ['late, after a server that was off on Monday', { '03T23:00': 1, '03T23:01': 0, '09T07:00': 1 }],
  ['not at all, after one that was off until Wednesday', { '04T00:00': 0, '08T09:00': 0 }],
])('the report is sent %s', async (_name, expected) => {
  const { customer, mailAt } = await withReports();
  await customer.ship('OPEN');
  const sent = {};
  for (const time of Object.keys(expected)) sent[time] = (await mailAt(time)).length;
  expect(sent).toEqual(expected);
});

test('nothing open, a switch that is off, and a first shipment in the afternoon send none', async () => {
  const { admin, customer, mailAt } = await withReports();
  await customer.deliver(await customer.ship('DONE'), inDays(-1));
  await customer.ship('DRAFT', { publish: 0 });
  await (await createCustomer(admin, { notify_emails: ['b@example.com'] })).ship('UNWANTED');
  expect(await mailAt('02T07:00')).toEqual([]);
  await customer.ship('NEW');
  expect(await mailAt('02T15:00')).toEqual([]);
  expect(await mailAt('09T07:00')).toMatchObject([{ to: ['a@example.com'] }]);
});

test('an address that is corrected on Monday morning gets the report, and no other gets a second', async () => {
  const { admin, customer, mailAt } = await withReports();
  await customer.ship('OPEN');
  await mailAt('02T07:00');
  await admin.update('consignee', customer.consignee, { notify_emails: ['a@example.com', 'b@example.com'] });
  expect(await mailAt('02T09:00')).toMatchObject([{ to: ['b@example.com'] }]);
});

test('a merge on Monday morning sends no second report, and its preview moves nothing', async () => {
  const { admin, customer, mailAt } = await withReports();
  const duplicate = await createCustomer(admin, { weekly_report: 1, notify_emails: ['b@example.com'] });
  for (const each of [customer, duplicate]) await each.ship(`OPEN-${each.consignee}`);
  expect(await mailAt('02T07:00')).toHaveLength(2);
  await admin.read('consignee/merge_preview', { keep: customer.consignee, ids: duplicate.consignee });
  expect(await admin.read(`consignee/mail/${customer.consignee}`)).toHaveLength(1);

  await admin.post('consignee/merge', { keep: customer.consignee, ids: [duplicate.consignee] });
  expect(await mailAt('02T09:00')).toEqual([]);
  expect(await mailAt('09T07:00')).toHaveLength(2);
});

test("it lists the open shipments in the customer's language, with links that end with the customer's", async () => {
  const { admin, server, customer, mailAt } = await withReports();
  await admin.update('consignee', customer.consignee, { language: 'id', name: 'PT <b>Maju</b> & Co' });
  const shipment = await customer.ship('WEEK-1', {
    eta: '2126-08-17',
    references: [{ kind: 'po', number: 'PO-77' }],
  });
  await addStatus(admin, shipment, 'Departed', '2026-03-01T10:00', { notify: 0 });
  await customer.deliver(await customer.ship('DONE'), inDays(-1));

  const [{ subject, body, html }] = await mailAt('02T07:00');
  expect(subject).toBe('Laporan mingguan, PT <b>Maju</b> & Co: 1 kiriman berjalan');
  expect(body).toContain(
    'Kiriman WEEK-1\nPO: PO-77\nStatus: Berangkat (1 Mar 2026, 10:00 WIB)\nETA: 17 Agu 2126',
  );
  expect(body).toContain(await customer.link());
  expect(html).toContain('PT &lt;b&gt;Maju&lt;/b&gt; &amp; Co');
  expect(body + html).not.toContain('DONE');
  expect(await admin.read(`consignee/mail/${customer.consignee}`)).toMatchObject([
    { state: 'sent', subject, body: null },
  ]);

  const track = async () =>
    (await server.visitor.get('public/tracking', { key: keyIn(/http[^"]+detail[^"]+/.exec(html)[0]) }))
      .status;
  expect(await track()).toBe(200);
  await customer.link('revoke_customer_link');
  expect(await track()).toBe(404);

  await fetch(/http\S+unsubscribe\S+/.exec(body)[0], { method: 'POST' });
  expect(await mailAt('09T07:00')).toEqual([]);
});
