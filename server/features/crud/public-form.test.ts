import { expect, test } from 'vitest';
import { ownServer } from '../../testing/test-server';

const message = { name: 'Toko Makmur', email: 'toko@example.com', message: 'A quote, please.' };

test("a visitor's message arrives as new whatever it claims, counts in the menu, and cannot be reworded", async () => {
  const { visitor, admin } = await ownServer();
  const count = async () =>
    (await admin.read('auth/profile')).menus
      .flatMap(({ childrens }) => childrens)
      .find(({ url }) => url.endsWith('contact-us')).count;

  const sent = await visitor.post('public/message/store', { ...message, id: 77, response: 'Closed' });
  expect(sent).toMatchObject({ status: 201, message: 'Message sent successfully', data: null });
  expect(await admin.read('message')).toMatchObject([
    { ...message, id: 1, response: 'New', created_by: null },
  ]);
  expect(await count()).toBe(1);

  expect((await admin.post('message/update/1', { message: 'Something else' })).status).toBe(422);
  await admin.update('message', 1, { response: 'On Progress' });
  expect(await count()).toBe(0);
  expect((await visitor.get('public/message')).status).toBe(404);
});

test('an address may send five in ten minutes, not counting those that were refused', async () => {
  const { visitor } = await ownServer({ env: { RATE_LIMITS: 'on' } });
  expect((await visitor.post('public/message/store', { ...message, email: 'toko' })).data).toEqual({
    email: expect.any(String),
  });
  const statuses = [];
  for (let n = 0; n < 6; n++) statuses.push((await visitor.post('public/message/store', message)).status);
  expect(statuses).toEqual([201, 201, 201, 201, 201, 429]);
});

test('whoever fills in the hidden field is thanked, and nothing is stored', async () => {
  const { visitor, admin } = await ownServer();
  const sent = await visitor.post('public/message/store', { ...message, website: 'https://spam.example' });
  expect(sent.status).toBe(201);
  expect(await admin.read('message')).toEqual([]);
});
