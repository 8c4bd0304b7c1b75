import fc from 'fast-check';
import { beforeAll, expect, test, vi } from 'vitest';
import { loadCatalogue } from '../../resources';
import { PASSWORD } from '../testing/accounts';
import { formOf } from '../testing/api-client';
import { sampleInput, sampleRecord } from '../testing/samples';
import { addStatus, createShipment } from '../testing/shipments';
import { ownServer, sharedServer } from '../testing/test-server';

const SITE_LISTS = ['banner', 'core_value', 'partner_business', 'business_process', 'our_service', 'setting'];

/** All that answers without a token. A route that is added here is open to the internet. */
const PUBLIC = [
  ...['health', 'ready', 'openapi.json', 'docs', 'image/:name.webp'].map((path) => `GET ${path}`),
  ...[
    ...SITE_LISTS,
    'tracking',
    'tracking/file',
    'tracking/map',
    'customer',
    'customer/export',
    'unsubscribe',
  ].map((path) => `GET public/${path}`),
  ...['auth/login', 'public/message/store', 'public/unsubscribe'].map((path) => `POST ${path}`),
];

/** All that answers to any token, being about the caller's own account or cut down to their permissions. */
const OWN = /^\w+ (auth\/.*|search)$/;

const server = sharedServer();
const catalogue = loadCatalogue();
let routes, document;

beforeAll(async () => {
  routes = server.routes.map((route) => ({
    ...route,
    name: `${route.method} ${route.url.replace('/api/', '')}`,
  }));
  document = await (await server.visitor.raw('GET', 'openapi.json')).json();
  for (const resource of catalogue.all) await sampleRecord(server, resource);
  await addStatus(
    server.admin,
    await createShipment(server.admin, { bl: 'KNOWN', publish: 1 }),
    'Departed',
    '2026-01-05T10:00',
  );
});

const pathOf = ({ url }, id = '1') => url.replace('/api/', '').replace(/:\w+/, () => id);
const operationOf = ({ method, url }) =>
  document.paths[url.replace('/api', '').replace(/:(\w+)/, '{$1}')]?.[method.toLowerCase()];

test('every route is on the public list, or is refused without a token and without its permission', async () => {
  const nobody = await server.staff([]);
  const open = [];
  for (const route of routes) {
    if ((await server.visitor.raw(route.method, pathOf(route))).status !== 401) open.push(route.name);
    else if (!OWN.test(route.name))
      expect((await nobody.raw(route.method, pathOf(route))).status, route.name).toBe(403);
  }
  expect(open.sort()).toEqual(PUBLIC.toSorted());
});

test('every route is in the OpenAPI document and on its page, and real answers fit it', async () => {
  expect(routes.filter((route) => !operationOf(route)?.summary)).toEqual([]);
  expect(await (await server.visitor.raw('GET', 'docs')).text()).toContain('POST /transaction/bulk_eta');

  const QUERIES = {
    'GET public/tracking': '?id=KNOWN',
    'GET transaction/detail': '?id=1',
    'GET search': '?q=w',
  };
  const BODIES = {
    'POST auth/login': { username: 'admin', password: PASSWORD },
    'POST transaction/bulk_publish': { ids: [1], publish: 1 },
  };
  let fitting = 0;

  for (const route of routes.filter(
    ({ method, name }) => method !== 'DELETE' && name !== 'POST auth/logout',
  )) {
    const body = route.method === 'POST' ? JSON.stringify(BODIES[route.name] ?? {}) : undefined;
    const response = await server.admin.raw(route.method, pathOf(route) + (QUERIES[route.name] ?? ''), {
      body,
      headers: { 'content-type': 'application/json' },
    });
    const { responses } = operationOf(route);
    const described = (response.ok ? responses[response.status] : responses.default).content;
    const type = Object.keys(described).find((each) => response.headers.get('content-type').startsWith(each));
    expect(type, route.name).toBeDefined();
    await response.arrayBuffer();
    if (response.ok && described[type].schema) fitting += 1;
  }
  expect(fitting).toBeGreaterThan(150);
  expect(server.mismatches).toEqual([]);
});

test.each([
  ['a key that is not declared', (row) => (row.secret = 1), 'additionalProperty":"secret"'],
  ['a declared key that is missing', (row) => delete row.name, 'missingProperty":"name"'],
  ['a value of another type', (row) => (row.name = 7), '/data/name'],
])('an answer with %s does not pass the check that every test server makes', async (_, spoil, reported) => {
  const { reader } = server.haluan.records;
  const rules = { present: async (_reader, rows) => rows.forEach(spoil) };
  const spy = vi.spyOn(reader, 'rulesFor').mockReturnValue([rules]);
  await server.admin.read('port/show/1').finally(() => spy.mockRestore());
  expect(server.mismatches.splice(0)).toEqual([expect.stringContaining(reported)]);
});

test('the document has all that a tracking answer may hold', () => {
  const { Tracking, StatusHistoryEntry } = document.components.schemas;
  expect(Object.keys(Tracking.properties)).toEqual(expect.arrayContaining(['matches', 'withheld', 'vessel']));
  expect(StatusHistoryEntry.properties).toHaveProperty('files');
});

const ODD_TEXTS = [
  '',
  ' ',
  '\0',
  '\ud800',
  "'; --",
  '%',
  '"',
  '../../haluan.sqlite',
  '..\\a.txt',
  '__proto__',
  'constructor',
  '-1',
  '1e999',
  '9'.repeat(30),
  '9007199254740991',
  '2147483648',
  '0000-00-00',
  '9999-12-31',
  '2199-12-31T23:59-14:00',
  'x'.repeat(300),
  'ǅ😀',
  '1',
  'true',
  '[]',
  'id',
  'name',
];
const DEEP = `${'['.repeat(20_000)}${']'.repeat(20_000)}`;
const oddText = fc.constantFrom(...ODD_TEXTS);
const oddValue = fc.oneof(
  oddText,
  fc.constantFrom(
    null,
    true,
    0,
    -1,
    1.5,
    1e308,
    2 ** 53 - 1,
    [],
    {},
    [null],
    [[]],
    [{}],
    [1, 1],
    { id: {} },
    { toString: 1 },
    [{ toString: 1 }],
    'DEEP',
    { PROTO: { a: 1 } },
  ),
  oddText.map((text) => [{ invoice: text, number: text, file: text, id: text }]),
);
const encode = (text) => (text.isWellFormed() ? encodeURIComponent(text) : '%ED%A0%80');

test('no odd value in any call gives a 500', { timeout: 180_000 }, async () => {
  const failures = new Set();
  const clerk = await server.staff((await server.admin.read('permission')).map(({ name }) => name));

  for (const [at, route] of routes.filter(({ name }) => name !== 'POST auth/logout').entries()) {
    const { parameters, requestBody } = operationOf(route);
    const [[type, { schema }]] = Object.entries(
      requestBody?.content ?? { none: { schema: { properties: {} } } },
    );
    const names = parameters.filter((each) => each.in === 'query').map(({ name }) => name);
    const resource = catalogue.all.find(({ api }) => pathOf(route).startsWith(`${api}/`));
    const valid =
      route.name.endsWith('/store') && resource && type === 'application/json'
        ? await sampleInput(server, resource)
        : { ids: [1], current_password: PASSWORD };
    const some = (keys, values) =>
      keys.length > 0
        ? fc.dictionary(fc.constantFrom(...keys), values, { minKeys: 1, maxKeys: 2 })
        : fc.constant({});
    const filter = fc.record({
      field: fc.constantFrom('id', 'created_at', ...Object.keys(resource?.fields ?? {})),
      condition: fc.constantFrom('contain', 'equal', 'less_than'),
      value: oddValue,
    });
    const cases = fc.record({
      id:
        route.method === 'DELETE'
          ? oddText.filter((text) => text !== '1')
          : fc.oneof(fc.constant('1'), oddText),
      query: some(names, oddText),
      filter: fc.option(filter, { freq: 2 }),
      body: some(Object.keys(schema.properties), oddValue),
      file: oddText,
    });

    for (const { id, query, filter, body, file } of fc.sample(cases, {
      seed: at,
      numRuns: requestBody ? 14 : 6,
    })) {
      const search = Object.entries({ ...query, ...(filter && { filters: JSON.stringify([filter]) }) }).map(
        ([name, text]) => `${name}=${encode(text)}`,
      );
      const json = JSON.stringify({ ...valid, ...body })
        .replaceAll('"DEEP"', DEEP)
        .replaceAll('PROTO', '__proto__');
      const isForm = type === 'multipart/form-data';
      const sent = isForm
        ? formOf({
            ...JSON.parse(
              JSON.stringify(body, (key, value) => (key && typeof value === 'object' ? '[]' : value)),
            ),
            file: new File([`Name,ID\n${file},${file}`], file),
          })
        : json;
      const path = `${pathOf(route, encode(id))}?${search.join('&')}`;
      const response = await clerk.raw(
        route.method,
        path,
        route.method === 'POST'
          ? { body: sent, headers: isForm ? {} : { 'content-type': 'application/json' } }
          : {},
      );
      await response.arrayBuffer();
      if (response.status >= 500)
        failures.add(
          `${route.method} ${path.slice(0, 200)} ${JSON.stringify(body).slice(0, 100)} ${JSON.parse(server.logLines.findLast((line) => line.includes('"err"'))).err.message}`,
        );
      if (response.status === 401)
        Object.assign(
          clerk,
          await server.staff((await server.admin.read('permission')).map(({ name }) => name)),
        );
    }
  }
  expect([...failures]).toEqual([]);
});

test('of twenty simultaneous saves of one version, one succeeds', async () => {
  // The odd values above may have renamed what a shipment needs.
  const { admin } = await ownServer();
  const { id } = await createShipment(admin);
  const answers = await Promise.all(
    Array.from({ length: 20 }, (_, at) =>
      admin.post(`transaction/update/${id}`, { version: 1, remark: `Save ${at}` }),
    ),
  );
  expect(answers.map(({ status }) => status).sort()).toEqual([200, ...Array(19).fill(409)]);
});

test('the document lets a field be written as null only if it may be empty', () => {
  const { content } = document.paths['/transaction/store'].post.requestBody;
  const { etd, shipper_id, remark } = content['application/json'].schema.properties;
  expect([etd.type, shipper_id.type, remark.type]).toEqual(['string', 'integer', ['string', 'null']]);
});
