import { describe, expect, test } from 'vitest';
import { displayId } from '../../../../contract/display-id';
import { createShipment } from '../../../testing/shipments';
import { commit, exportFile, HEADINGS, invoicesOf } from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const REST = 'Jl. Satu,General,2026-04-13,2026-06-05';
const file = (...lines) => [HEADINGS, ...lines].join('\n');
const shipments = (bl) => server.admin.read('transaction', { bl });
const run = (content, options?, api = 'transaction') => commit(server.admin, api, content, options);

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
