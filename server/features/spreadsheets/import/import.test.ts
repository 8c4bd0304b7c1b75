import { describe, expect, test } from 'vitest';
import { displayId } from '../../../../contract/display-id';
import { formOf } from '../../../testing/api-client';
import { addStatus, createShipment } from '../../../testing/shipments';
import { commit, exportFile, HEADINGS, importFile, invoicesOf } from '../../../testing/spreadsheets';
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

describe('rows', () => {
  test('with one key are one shipment with all their invoices, and the first wins', async () => {
    const report = await run(file(`ONE,"A, B",Kopi,Toko,${REST}`, `one,B; C,Teh,toko.,${REST}`));
    expect(report).toMatchObject({ created: 1, warnings: [{ row: 3, column: 'Shipper' }] });
    const [shipment] = await shipments('ONE');
    expect([shipment.shipper_name, invoicesOf(shipment)]).toEqual(['Kopi', ['A', 'B', 'C']]);
  });

  test('that match by key add to what is stored, and empty nothing', async () => {
    await run(`${HEADINGS},Remark\nMORE,A,Kopi,Toko,${REST},Keep dry`);
    expect(await run('B/L,Invoice,ETA,Remark\nmore,B,2026-07-01,')).toMatchObject({ updated: 1 });
    const [shipment] = await shipments('MORE');
    expect(shipment).toMatchObject({
      bl: 'MORE',
      eta: '2026-07-01',
      remark: 'Keep dry',
      invoices: [{ invoice: 'A' }, { invoice: 'B' }],
    });
  });

  test('with the B/L of another consignee warn, and without a consignee then match several', async () => {
    await run(file(`TWICE,,Kopi,Toko,${REST}`));
    expect(await run(file(`TWICE,,Kopi,Warung,${REST}`))).toMatchObject({
      created: 1,
      warnings: [{ message: expect.stringMatching(/TRA\d+, for another/) }],
    });
    expect((await run('B/L,ETA\nTWICE,2026-08-01')).errors).toMatchObject([
      { message: expect.stringContaining('several') },
    ]);
  });

  test.each(['-', 'TBA', '0'])('with %s for a B/L are told apart by their invoices', async (bl) => {
    expect(
      await run(file(`${bl},D1${bl}x,Kopi,Toko,${REST}`, `${bl},D2${bl}x,Kopi,Toko,${REST}`)),
    ).toMatchObject({ created: 2 });
  });

  test('without a B/L are one shipment where a third row has the invoices of both', async () => {
    const content = file(
      `,BR-A,Kopi,Toko,${REST}`,
      `,BR-B,Kopi,Toko,${REST}`,
      `,"BR-A, BR-B",Kopi,Toko,${REST}`,
    );
    expect([await run(content), await run(content)]).toMatchObject([{ created: 1 }, { unchanged: 1 }]);
  });

  test('warn where they may be meant for another record than they are taken for', async () => {
    await run(file(`020-1111,KP-1,Kopi,Toko,${REST}`, `,LATE-INV,Kopi,Toko,${REST}`));
    const warnings = async (content, api?) =>
      (await run(content, { commit: false }, api)).warnings.map(({ message }) => message).join();
    expect(await warnings(file(`,KP-1,Kopi,Warung,${REST}`))).toMatch(/is taken for TRA/);
    expect(await warnings(file(`NOW-KNOWN,LATE-INV,Kopi,Warung,${REST}`))).toMatch(/looks like TRA/);
    expect(await warnings(file(`020 1111,,Kopi,Toko,${REST}`))).toMatch(/looks like TRA/);
    expect(await warnings('Name\nKo.pi', 'shipper')).toMatch(/is taken for SP/);
  });

  test("match by our own ids, and never by another system's", async () => {
    const { id } = await server.admin.create('shipper', { name: 'Lama' });
    expect(await run(`ID,Name\n${id},Asing`, {}, 'shipper')).toMatchObject({ created: 1, updated: 0 });
    expect(await run(`ID,Name\n${displayId('SP', id)},Baru`, {}, 'shipper')).toMatchObject({ updated: 1 });
    expect((await server.admin.read(`shipper/show/${id}`)).name).toBe('Baru');
  });

  test('exported by another installation do not overwrite the records that have their ids here', async () => {
    const { id } = await server.admin.create('shipper', { name: 'Milik Sini' });
    const content = `ID,Name,Created,Version\n${displayId('SP', id)},Milik Sana,2020-01-01T10:00:00+07:00,1`;
    expect(await run(content, {}, 'shipper')).toMatchObject({ created: 1, updated: 0, warning_count: 1 });
  });
});

describe('an export that was edited', () => {
  async function exported(bl, input = {}) {
    const shipment = await createShipment(server.admin, {
      bl,
      remark: 'Keep dry',
      invoices: ['007', 'A,1'],
      ...input,
    });
    return [shipment, String(await exportFile(server.admin, 'transaction', { bl }))];
  }

  test('updates what differs, once', async () => {
    const [, content] = await exported('EDIT');
    const edited = content
      .replace('2026-01-19', '20/02/2026')
      .replace('Keep dry', '')
      .replace('007, ', 'NEW, ');
    expect(await run(edited)).toMatchObject({ updated: 1, errors: [] });
    expect(await shipments('EDIT')).toMatchObject([
      { eta: '2026-02-20', remark: null, version: 2, invoices: [{ invoice: 'NEW' }, { invoice: 'A,1' }] },
    ]);
    expect(await run(edited)).toMatchObject({ unchanged: 1, errors: [] });
  });

  test('does not overwrite what somebody has changed since', async () => {
    const [{ id }, content] = await exported('STALE');
    await server.admin.update('transaction', id, { remark: 'Call first' });
    expect((await run(content)).errors).toMatchObject([
      { row: 2, column: 'Version', message: expect.stringContaining('Administrator changed') },
    ]);
    expect(await shipments('STALE')).toMatchObject([{ remark: 'Call first' }]);
  });

  test('keeps the zeros that a spreadsheet dropped', async () => {
    const [, content] = await exported('0062655779', { invoices: ['0042'] });
    expect(await run(content.replace('0062655779', '62655779').replace(',0042,', ',42,'))).toMatchObject({
      unchanged: 1,
      warning_count: 2,
    });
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

describe('statuses', () => {
  test('come with their shipments, on the ETA unless dated, and only once', async () => {
    const content = `${HEADINGS},Publish,Status,Tanggal Status\nS1,,Kopi,Toko,${REST},Ya,delivered,\nS2,,Kopi,Toko,${REST},yes,Departed,"14/04/26, 14.30"`;
    await run(content);
    const history = async (id) => (await server.visitor.read('public/tracking', { id })).status_histories;
    expect(await run(content)).toMatchObject({ unchanged: 2 });
    expect(await history('S1')).toMatchObject([
      { status: 'Delivered', date: '2026-06-05T00:00:00+07:00', consignee_address: 'Jl. Satu' },
    ]);
    expect(await history('S2')).toMatchObject([{ status: 'Departed', date: '2026-04-14T14:30:00+07:00' }]);
  });

  test("are not dated on an ETA that is still to come, or by another row's date", async () => {
    const line = "'0099,,Kopi,Toko,Jl. Satu,General,2026-04-13,2199-01-01";
    await run(`${HEADINGS},Status,Status Date\n${line},Departed,\n${line},Arrived,2026-05-21`);
    const [{ last_status_at, current_status_name }] = (await shipments('0099')).filter(
      ({ bl }) => bl === '0099',
    );
    expect([current_status_name, Math.round((Date.now() - Date.parse(last_status_at)) / 600_000)]).toEqual([
      'Departed',
      0,
    ]);
  });

  test('are imported by B/L, with a port by its code', async () => {
    const shipment = await createShipment(server.admin, { bl: 'MAEU 203' });
    await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00');
    const content =
      'No. B/L;Status;Detail;Pelabuhan;Tanggal\nmaeu203;Arrived;Berthed;IDSUB;19 Jan 2026 08.00\nmaeu203;Delivered;;;20 Jan 2026';
    expect(await run(content, {}, 'transaction_status')).toMatchObject({ created: 2, errors: [] });
    expect(await run(content, {}, 'transaction_status')).toMatchObject({ unchanged: 2 });
    expect((await server.admin.read(`transaction/show/${shipment.id}`)).status_histories).toMatchObject([
      { status: 'Delivered', consignee_address: shipment.consignee_address_name },
      { status: 'Arrived', port_name: 'Surabaya', shippment_detail_name: 'Berthed' },
      { status: 'Departed' },
    ]);
    expect(
      (await run('B/L,Status,Date\nNOWHERE,Arrived,2026-01-01', {}, 'transaction_status')).errors,
    ).toMatchObject([{ column: 'B/L' }]);
  });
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
      ',"GA","BGB","Booué","Booue",,"---4----","AI","0212",,,',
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
