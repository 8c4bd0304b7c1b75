import { expect, test } from 'vitest';
import { PASSWORD } from '../testing/accounts';
import { ownServer, sharedServer } from '../testing/test-server';

const server = sharedServer();
const JSON_TYPE = 'application/json';

test.each([
  ['broken JSON', JSON_TYPE, '{"name": ', 400, 'not valid JSON'],
  ['a poisoned prototype', JSON_TYPE, '{"__proto__": {"name": "x"}}', 400, 'not valid JSON'],
  ['an array', JSON_TYPE, '[]', 400, 'must be a JSON object'],
  ['null', JSON_TYPE, 'null', 400, 'must be a JSON object'],
  ['too much JSON', JSON_TYPE, JSON.stringify({ name: 'x'.repeat(1024 * 1024) }), 413, 'limit of 1 MiB'],
  ['XML', 'application/xml', '<name/>', 415, 'application/json'],
  [
    'a form cut short',
    'multipart/form-data; boundary=x',
    '--x\r\nContent-Disposition: form-data; name="name"\r\n\r\nhalf',
    400,
    'incomplete or damaged',
  ],
  ['a form without a boundary', 'multipart/form-data', 'x', 400, 'incomplete or damaged'],
])('%s is refused with its cause, and stores nothing', async (_case, type, body, status, cause) => {
  const response = await server.admin.raw('POST', 'shipper/store', {
    headers: { 'content-type': type },
    body,
  });
  expect([response.status, await response.json()]).toEqual([
    status,
    { message: expect.stringContaining(cause), data: null },
  ]);
  expect(await server.admin.read('shipper')).toEqual([]);
});

test('an unknown call and a malformed address get the envelope too', async () => {
  expect(await server.visitor.get('warehouse')).toMatchObject({
    status: 404,
    message: 'There is no call GET /api/warehouse.',
    data: null,
  });
  expect(await server.admin.get('port/show/%E0')).toMatchObject({ status: 400, data: null });
});

test('a call may name JSON without sending any', async () => {
  expect(
    (await server.admin.call('POST', 'port/show/1', undefined, { 'content-type': JSON_TYPE })).status,
  ).toBe(200);
});

test('answers are not cached, sniffed or framed', async () => {
  const { headers } = await server.admin.get('port');
  expect(Object.fromEntries(headers)).toMatchObject({
    'cache-control': 'no-store',
    'x-content-type-options': 'nosniff',
    'content-security-policy': expect.stringContaining("frame-ancestors 'none'"),
  });
});

test('the log is JSON lines without passwords, tokens or tracking numbers, and warns once of an untrusted proxy', async () => {
  for (let n = 0; n < 2; n++)
    await server.visitor.call('GET', 'public/tracking?id=SECRET123', undefined, {
      'x-forwarded-for': '203.0.113.1',
    });
  await server.admin.get('port');

  const lines = server.logLines.map((line) => JSON.parse(line));
  expect(lines).toContainEqual(
    expect.objectContaining({ level: 'info', method: 'POST', path: '/api/auth/login', status: 200, user: 1 }),
  );
  expect(lines.filter(({ msg }) => msg.includes('TRUST_PROXY'))).toHaveLength(1);
  for (const secret of [PASSWORD, server.admin.token, 'SECRET123'])
    expect(server.logLines.join()).not.toContain(secret);
});

test('without its database, health still answers, ready does not, and a failure tells nothing of the inside', async () => {
  const own = await ownServer();
  expect((await own.visitor.get('ready')).status).toBe(200);
  await own.haluan.close();
  own.haluan.close = async () => undefined;

  expect((await own.visitor.get('health')).status).toBe(200);
  expect((await own.visitor.get('ready')).status).toBe(503);
  expect(await own.admin.get('port')).toMatchObject({
    status: 500,
    message: 'Internal Server Error',
    data: null,
  });
  expect(own.logLines.some((line) => JSON.parse(line).err?.stack)).toBe(true);
});

test('only the listed origins may call from a browser', async () => {
  const own = await ownServer({ env: { CORS_ORIGINS: 'https://www.example.com/' } });
  const allowedFor = async (origin) => {
    const headers = { origin, 'access-control-request-method': 'DELETE' };
    return (await own.visitor.raw('OPTIONS', 'port/delete/1', { headers })).headers.get(
      'access-control-allow-origin',
    );
  };
  expect(await allowedFor('https://www.example.com')).toBe('https://www.example.com');
  expect(await allowedFor('https://example.org')).toBeNull();
});
