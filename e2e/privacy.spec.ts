import { addDays, formatDay } from '../contract/calendar-day';
import consignee from '../resources/shipping/consignee';
import shipper from '../resources/shipping/shipper';
import transaction from '../resources/transactions/transaction';
import transactionStatus from '../resources/transactions/transaction-status';
import { addStatus, createParties, createShipment, keyOf } from '../server/testing/shipments';
import { expect, test } from './support/fixtures';
import { withMailbox } from './support/mail';
import { catchPopups, print, whatsAppText } from './support/outgoing';
import { changeSettings } from './support/site-content';

/** Fills the fields that a schema does not mark public, each with a value that stands nowhere else. */
function privateValues(author) {
  const marks = [];
  const mark = (value, ...otherSpellings) => (marks.push(String(value), ...otherSpellings), value);
  const word = () => mark(`private${marks.length}x`);
  const day = () => {
    const value = addDays('2031-03-01', marks.length);
    return mark(value, formatDay(value));
  };

  // A private field of any other type fails the test until it has a line here. Switches and choices have too few
  // values to be told apart, and are checked by their keys.
  const VALUES = {
    text: ({ format }) =>
      format === 'phone' || format === 'digits' ? mark(`0811777000${marks.length}`) : word(),
    emails: () => [`${word()}@example.com`],
    day,
    instant: () => `${day()}T12:00`,
    integer: () => mark(1_987_000_000 + marks.length),
    file: async (_field, resource) => mark((await author.upload(resource.api, 'scan.txt', 'x')).file_name),
    decimal: () => mark(654_000 + marks.length),
    // The only one is the person in charge, who is the author.
    reference: () => undefined,
    toggle: () => undefined,
    choice: () => undefined,
  };

  async function fill(resource, fields, given) {
    const input = { ...given };
    for (const [name, field] of Object.entries(fields)) {
      if (field.derived || field.isPublic || (name in given && !field.fields)) continue;
      input[name] = field.fields
        ? [await fill(resource, field.fields, given[name]?.[0] ?? {})]
        : await VALUES[field.type](field, resource);
    }
    return input;
  }
  return { marks, word, fill: (resource, given) => fill(resource, resource.fields, given) };
}

/** The keys of a row's private fields. Those of repeating rows are `containers.seal`. */
function privateKeys(fields) {
  return Object.entries(fields).flatMap(([name, field]) =>
    field.isPublic ? [] : field.fields ? privateKeys(field.fields).map((key) => `${name}.${key}`) : name,
  );
}

const keysOf = (row) =>
  Object.entries(row).flatMap(([name, value]) =>
    Array.isArray(value) ? value.flatMap(keysOf).map((key) => `${name}.${key}`) : name,
  );

test.describe('with a mail server', () => {
  const box = withMailbox();

  test('no private value is in any public answer, page, mail, WhatsApp text or print', async ({
    page,
    request,
    server,
    api,
    admin,
  }) => {
    const author = await server.staff(['create transaction', 'update transaction']);
    const { marks, word, fill } = privateValues(author);
    await api.update('user', author.user.id, { name: word() });
    const parties = await createParties(api);
    await api.update('shipper', parties.shipper, await fill(shipper, { name: 'PT Kopi' }));
    await api.update('consignee', parties.consignee, await fill(consignee, { name: 'Toko Makmur' }));
    const shipment = await author.create(
      'transaction',
      await fill(transaction, {
        ...parties,
        bl: 'OPEN-BL',
        invoices: [{ invoice: 'OPEN-INVOICE' }],
        containers: [{ number: 'CSQU3054383' }],
        references: [{ kind: 'po' }],
        etd: '2026-01-05',
        eta: '2026-01-19',
        is_publish: 1,
      }),
    );
    const departed = await api.named('shippment_status', 'Departed');
    await author.create('transaction_note', { transaction_id: shipment.id, text: word() });
    // Uploads attach only to a save by their uploader.
    await author.create(
      'transaction_status',
      await fill(transactionStatus, {
        transaction_id: shipment.id,
        shippment_status_id: departed.id,
        date: '2026-01-05T10:00',
      }),
    );
    const forStaff = JSON.stringify([
      await api.read(`transaction/show/${shipment.id}`),
      ...(await Promise.all(
        ['transaction_status', 'transaction_note', 'shipper', 'consignee'].map((name) => api.read(name)),
      )),
    ]);
    expect(marks.filter((mark) => !forStaff.includes(mark) && !/ 2031$/.test(mark))).toEqual([]);

    const told = {};
    for (const hidesNames of ['off', 'on']) {
      await changeSettings(api, { tracking_hides_names: hidesNames });
      for (const query of ['id=OPEN-BL', 'id=OPEN-INVOICE', 'id=CSQU3054383', `key=${keyOf(shipment)}`]) {
        const { data } = await (await request.get(`/api/public/tracking?${query}`)).json();
        expect(keysOf(data).filter((key) => privateKeys(transaction.fields).includes(key))).toEqual([]);
        expect(
          data.status_histories
            .flatMap(keysOf)
            .filter((key) => privateKeys(transactionStatus.fields).includes(key)),
        ).toEqual([]);
        told[`the answer to ${query}, ${hidesNames}`] = JSON.stringify(data);
        await page.goto(`/track-shippment/detail?${query}`);
        told[`the page of ${query}, ${hidesNames}`] = await page.content();
      }
    }
    await expect.poll(() => box.mails).toHaveLength(3);
    for (const { to, headers, body, html } of box.mails)
      told[`the mail to ${to}`] = [...headers.filter((header) => !header.startsWith('To:')), body, html].join(
        '\n',
      );
    for (const role of ['shipper', 'consignee']) {
      const { url } = (await api.post(`${role}/customer_link/${parties[role]}`)).data;
      for (const address of [url, `/api/public/customer/export${new URL(url).search}`]) {
        // A customer's own page has the PO numbers, which are private anywhere else.
        told[address] = (await (await request.get(address)).text()).replaceAll(
          shipment.references[0].number,
          '',
        );
      }
    }
    await catchPopups(page);
    await admin.open(`transactions/${shipment.id}/transaction-update`);
    told['the WhatsApp text'] = await whatsAppText(page, 'Toko Makmur');
    told['the print'] = await (await print(page)).content();

    for (const [where, text] of Object.entries(told)) {
      expect(text, where).toContain('Departed');
      expect(
        marks.filter((mark) => text.includes(mark)),
        where,
      ).toEqual([]);
    }
  });
});

test('once a link is revoked, neither Back nor the address of its file shows anything of the shipment', async ({
  page,
  api,
  tracking,
  provoked,
}) => {
  provoked('404');
  const shipment = await createShipment(api, { bl: 'LINKED', publish: 1 });
  const { file_name } = await api.upload('transaction_status', 'pod.txt', 'signed');
  await addStatus(api, shipment, 'Departed', '2026-01-05T10:00', {
    evidences: [{ file: file_name, shared: 1 }],
  });
  await page.goto(shipment.share_url);
  await expect(tracking.line('B/L Number')).toHaveText('LINKED');
  const file = await page.getByRole('link', { name: 'pod.txt' }).getAttribute('href');

  await api.post(`transaction/revoke_link/${shipment.id}`);
  expect((await page.goto(file)).status()).toBe(404);
  await expect(page.getByRole('heading')).toHaveText('This link does not work');
  await page.goBack();
  await expect(page.getByText('This link no longer works')).toBeVisible();
  await expect(page.locator('body')).not.toContainText('LINKED');
});

test('a page that the browser kept in memory asks again when Back wakes it', async ({
  page,
  api,
  tracking,
  provoked,
}) => {
  provoked('404');
  const shipment = await createShipment(api, { bl: 'LINKED', publish: 1 });
  await page.goto(shipment.share_url);
  await expect(tracking.toast('Shippment berhasil ditemukan')).toBeVisible();
  await api.post(`transaction/revoke_link/${shipment.id}`);
  // Browsers under test keep no page in memory, so the event is made by hand.
  await page.evaluate(() => dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true })));
  await expect(page.getByText('This link no longer works')).toBeVisible();
});
