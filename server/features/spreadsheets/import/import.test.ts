import { describe, expect, test } from 'vitest';
import { displayId } from '../../../../contract/display-id';
import { formOf } from '../../../testing/api-client';
import { commit, HEADINGS, importFile } from '../../../testing/spreadsheets';
import { ownServer, sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const REST = 'Jl. Satu,General,2026-04-13,2026-06-05';
const file = (...lines) => [HEADINGS, ...lines].join('\n');
const shipments = (bl) => server.admin.read('transaction', { bl });
const run = (content, options?, api = 'transaction') => commit(server.admin, api, content, options);

test('a preview stores nothing and uses up no id; a second commit changes nothing', async () => {
  const { admin } = await ownServer();
  const content = file(`B1,I1,Kopi,Toko,${REST}`, `,I2,Kopi,Toko,${REST}`, `,I1,Kopi,Toko,${REST}`);
  const preview = await importFile(admin, 'transaction', content, { create_missing: true });
  expect(preview).toMatchObject({
    status: 200,
    data: { created: 3, committed: false, mapping: { bl: 'BL Number' } },
  });
  expect(await admin.read('shipper')).toEqual([]);

  await commit(admin, 'transaction', content);
  const stored = await admin.read('transaction');
  expect(stored.map(({ id, created_by }) => [id, created_by])).toEqual(
    [1, 2, 3].map((id) => [id, 'Administrator']),
  );
  expect(await commit(admin, 'transaction', content)).toMatchObject({
    created: 0,
    updated: 0,
    unchanged: 3,
    errors: [],
  });
  expect(await admin.read('transaction')).toEqual(stored);
});

describe('a file with a bad row', () => {
  const content = file(
    `KEPT,,Kopi,Toko,${REST}`,
    'LATE,I1,Only Named Here,Toko,Jl. Satu,General,2026-09-01,2026-06-05',
    'LATE,I2,Only Named Here,Toko,Jl. Satu,General,2026-09-01,2026-06-05',
  );

  test('is stored whole or not at all', async () => {
    const answer = await importFile(server.admin, 'transaction', content, {
      commit: true,
      create_missing: true,
    });
    expect(answer).toMatchObject({ status: 422, data: { errors: [{ row: 3, column: 'ETA' }] } });
    expect(await shipments('KEPT')).toEqual([]);
  });

  test('can be stored without it, and gives it back with its reason and the other rows of its record', async () => {
    const report = await run(content, { skip_invalid: true, skipped_file: true });
    expect(report).toMatchObject({ committed: true, created: 1, invalid: 2 });
    expect(await server.admin.named('shipper', 'Only Named Here')).toBeUndefined();
    const { rows } = (
      await importFile(server.admin, 'transaction', Buffer.from(report.skipped_file, 'base64'))
    ).data;
    expect(rows).toMatchObject([
      { Invoices: 'I1', Row: '3', Reason: expect.stringContaining('before ETD') },
      { Invoices: 'I2', Row: '4', Reason: expect.stringContaining('row 3') },
    ]);
  });
});

describe('names', () => {
  test('are matched exactly first, and then without case, spacing and punctuation', async () => {
    for (const name of ['PT Nusa', 'PT. Nusa', 'CV Laut Biru'])
      await server.admin.create('shipper', { name });
    await run(file(`N1,,PT. Nusa,Toko,${REST}`, `N2,,cv.lautbiru,Toko,${REST}`));
    expect(
      [...(await shipments('N1')), ...(await shipments('N2'))].map(({ shipper_name }) => shipper_name),
    ).toEqual(['PT. Nusa', 'CV Laut Biru']);
    expect((await run(file(`N3,,P.T. Nusa,Toko,${REST}`))).errors).toMatchObject([
      { column: 'Shipper', message: expect.stringMatching(/SP\d+, SP\d+/) },
    ]);
  });

  test('that are unknown are listed, and made only on request and with the permission', async () => {
    await run(file(`N4,,Kopi,Toko,${REST}`));
    const content = file(`N5,,Entah,Toko,${REST}`);
    expect(await run(content, { create_missing: false })).toMatchObject({
      committed: false,
      missing: [{ field: 'shipper_id', names: ['Entah'], may_create: true }],
    });
    const clerk = await server.staff(['create transaction']);
    expect(await commit(clerk, 'transaction', content)).toMatchObject({
      missing: [{ may_create: false }],
      errors: [{ message: expect.stringContaining('permission') }],
    });
  });
});

test('a mapping names columns, and defaults fill what the file leaves out', async () => {
  const air = await server.admin.named('shippment_method', 'Air');
  const options = {
    mapping: {
      bl: 'Ref',
      shipper: 'Vendor',
      consignee_id: 'Country',
      consignee_address: 'Country',
      etd: 'When',
      eta: 'when',
    },
    defaults: { cargo_type: 'bulk', shippment_method_id: air.id, publish: 1 },
  };
  await run('Ref,Vendor,Country,When\nMAPPED,Kopi,Togo,2-Jun-06', options);
  expect(await shipments('MAPPED')).toMatchObject([
    {
      consignee_address_name: 'Togo',
      cargo_type_name: 'Bulk',
      shippment_method_name: 'Air',
      is_publish: 1,
      eta: '2006-06-02',
    },
  ]);
  expect(
    (await run('B/L,Shipper\nX1,Kopi\nX2,Kopi')).errors.filter(({ message }) => message.startsWith('ETD')),
  ).toHaveLength(1);
  expect(await importFile(server.admin, 'transaction', 'a', { mapping: { colour: 'a' } })).toMatchObject({
    status: 400,
  });
  expect(await importFile(server.admin, 'transaction', 'a', { comit: true })).toMatchObject({ status: 400 });
});

describe('permissions', () => {
  test('to create are needed for any import, and to update for a row that would change', async () => {
    const { id } = await server.admin.create('shipper', { name: 'Tetap' });
    expect(
      (await importFile(await server.staff(['view shipper', 'update shipper']), 'shipper', 'Name\nX')).status,
    ).toBe(403);
    const report = await commit(
      await server.staff(['create shipper']),
      'shipper',
      `ID,Name\n${displayId('SP', id)},Ganti\n,Tambah`,
    );
    expect(report).toMatchObject({
      committed: false,
      errors: [{ row: 2, message: expect.stringContaining('permission') }],
    });
  });

  test('cannot be gained by importing users, who get no password from a file', async () => {
    const clerk = await server.staff(['create user']);
    const content = `Username,Name,Role,Password\nwajar,Wajar,${clerk.role.name},kata sandi panjang\nlicik,Licik,Administrator,x`;
    expect(await commit(clerk, 'user', content, { skip_invalid: true })).toMatchObject({
      created: 1,
      errors: [{ row: 3 }],
    });
    expect(
      (await server.visitor.post('auth/login', { username: 'wajar', password: 'kata sandi panjang' })).status,
    ).toBe(400);
  });
});

test('a record that is imported without its picture is kept from visitors', async () => {
  expect(await run('Title\nBelum Bergambar', {}, 'banner')).toMatchObject({ created: 1 });
  expect((await server.visitor.read('public/banner')).map(({ title }) => title)).not.toContain(
    'Belum Bergambar',
  );
});

test('a UN/LOCODE list is read as published, for the chosen countries', async () => {
  const list = Buffer.from(
    [
      ',"GA",,".GABON",,,,,,,,',
      ',"GA","BGB","Booué","Booue",,"---4----","AI","0212",,"0006S 01157E",',
      '"=","GA",,"A = B","A = B",,,,,,,',
      ',"TG","LFW","Lomé","Lome",,"1--45---","AI","9601",,,',
    ].join('\r\n'),
    'latin1',
  );
  expect(await run(list, { countries: ['ga'] }, 'port')).toMatchObject({
    created: 1,
    countries: ['GA', 'TG'],
  });
  expect(await server.admin.read('port', { select2: true, search: 'gabgb' })).toMatchObject([
    { name: 'Booué', code: 'GABGB' },
  ]);
  expect(await server.admin.named('port', 'Booué')).toMatchObject({
    latitude: '-0.100000',
    longitude: '11.950000',
  });
});

test('a UN/LOCODE entry with no position, or an impossible one, leaves the port where it is', async () => {
  const list = [
    ',"ID","BLW","Belawan","Belawan",,"1-------","QQ","8103",,,',
    ',"ID","BIT","Bitung","Bitung",,"1-------","QQ","8103",,"0175N 12511E",',
    ',"US","SEA","Seattle","Seattle",,"1-------","QQ","8103",,"4736N 12220W",',
  ];
  expect(await run(list.join('\n'), {}, 'port')).toMatchObject({ created: 1, unchanged: 2, errors: [] });
  expect(await server.admin.named('port', 'Seattle')).toMatchObject({
    latitude: '47.600000',
    longitude: '-122.333300',
  });
});

test('a position is read as maps give it', async () => {
  const rows = [
    'A;-6.104512345678901;106.881',
    'B;-6,104;106,881',
    `C;"6°06'18"" LS";106.5° BT`,
    'D;33.5 N;118°15′W',
  ];
  expect(await run(['Name;Latitude;Longitude', ...rows].join('\n'), {}, 'port')).toMatchObject({
    created: 4,
    errors: [],
  });
  const stored = await Promise.all([...'ABCD'].map((name) => server.admin.named('port', name)));
  expect(stored.map(({ latitude, longitude }) => [latitude, longitude].map(Number))).toEqual([
    [-6.104512, 106.881],
    [-6.104, 106.881],
    [-6.105, 106.5],
    [33.5, -118.25],
  ]);
});

test('progress comes in lines to a caller who asks for it', async () => {
  const names = Array.from({ length: 600 }, (_, at) => `Pengirim ${at}`);
  const body = formOf({ file: new File([['Name', ...names].join('\n')], 'a.csv') });
  const response = await server.admin.raw('POST', 'shipper/import', {
    body,
    headers: { accept: 'application/x-ndjson' },
  });
  const lines = (await response.text())
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));
  expect(lines).toMatchObject([
    { done: 500, total: 600 },
    { done: 600 },
    { status: 200, data: { created: 600 } },
  ]);
});
