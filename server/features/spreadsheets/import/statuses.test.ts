import { describe, expect, test } from 'vitest';
import { addStatus, createShipment } from '../../../testing/shipments';
import { commit, HEADINGS } from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const REST = 'Jl. Satu,General,2026-04-13,2026-06-05';
const shipments = (bl) => server.admin.read('transaction', { bl });
const run = (content, options?, api = 'transaction') => commit(server.admin, api, content, options);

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
