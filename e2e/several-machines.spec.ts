import { randomUUID } from 'node:crypto';
import { expect, test } from '@playwright/test';
import { AwsClient } from 'aws4fetch';
import { scratchDatabase } from '../scripts/scratch-database.js';
import { PASSWORD } from '../server/testing/accounts';
import { apiClient, signIn } from '../server/testing/api-client';
import { mailbox } from '../server/testing/mailbox';
import { addStatus, createShipment } from '../server/testing/shipments';
import { haluan, scratchFolder } from './support/built-server';

const { TEST_DATABASE_URL, TEST_S3_ENDPOINT: S3_ENDPOINT, TEST_S3_KEY: key } = process.env;

test('two processes that start at once on one empty PostgreSQL and one bucket are one company', async () => {
  test.skip(!TEST_DATABASE_URL || !S3_ENDPOINT, 'It needs PostgreSQL and MinIO: npm run test:postgres.');
  const [database, box, folders, S3_BUCKET] = [
    await scratchDatabase(),
    mailbox(),
    [scratchFolder(), scratchFolder()],
    randomUUID(),
  ];
  await new AwsClient({ accessKeyId: key, secretAccessKey: key, service: 's3' }).fetch(
    `${S3_ENDPOINT}/${S3_BUCKET}`,
    { method: 'PUT' },
  );
  const env = {
    DATABASE_URL: database.url,
    S3_ENDPOINT,
    S3_BUCKET,
    S3_ACCESS_KEY: key,
    S3_SECRET_KEY: key,
    ...(await box.start()),
    MAIL_DELAY_SECONDS: '0',
    RATE_LIMITS: 'on',
  };
  const processes = folders.map(({ path }) => haluan(['serve'], path, env));

  try {
    const urls = await Promise.all(processes.map((each) => each.listening()));
    const one = await signIn(() => urls[0], 'admin', PASSWORD);
    const other = apiClient(() => urls[1], one.token);
    expect([(await other.read('user')).length, (await other.read('banner')).length]).toEqual([1, 3]);

    const { file_name } = await one.upload('transaction_status', 'pod.txt', 'signed');
    expect(await (await other.raw('GET', `transaction_status/file/${file_name}`)).text()).toBe('signed');
    expect(
      (await fetch(`${urls[1]}${(await one.read('banner'))[0].image}?w=240`)).headers.get('content-type'),
    ).toBe('image/webp');

    const [{ id: settingId }] = await one.read('setting', { search: 'home_headline' });
    await fetch(urls[1]);
    await one.update('setting', settingId, { value: 'Changed on the other machine' });
    expect(await (await fetch(urls[1])).text()).toContain('Changed on the other machine');

    const addresses = Array.from({ length: 20 }, (_, at) => `to${at}@example.com`);
    const shipment = await createShipment(one, { publish: 1, notify_emails: addresses });
    await addStatus(other, shipment, 'Departed', '2026-01-05T10:00');
    await expect
      .poll(async () => (await one.read(`transaction/mail/${shipment.id}`)).map(({ state }) => state), {
        timeout: 30_000,
      })
      .toEqual(Array(20).fill('sent'));
    expect(box.mails.flatMap(({ to }) => to).sort()).toEqual(addresses.toSorted());

    const guesses = [];
    for (const client of [one, other, one, other, one, other])
      guesses.push((await client.post('auth/login', { username: 'admin', password: 'wrong' })).status);
    expect(guesses).toEqual([400, 400, 400, 400, 400, 429]);

    await one.post('auth/logout');
    expect((await other.get('auth/profile')).status).toBe(401);
  } finally {
    await Promise.all(processes.map((each) => each.stop()));
    await Promise.all([box.stop(), database.remove(), ...folders.map(({ remove }) => remove())]);
  }
});
