import { beforeAll, describe, expect, test } from 'vitest';
import { addStatus, createParties, createShipment } from '../../testing/shipments';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();
const show = (shipment) => server.admin.read(`transaction/show/${shipment.id}`);

describe('a shipment', () => {
  const refusal = async (input) => {
    const { status, data } = await server.admin.post('transaction/store', {
      ...(await createParties(server.admin)),
      etd: '2026-01-05',
      eta: '2026-01-19',
      ...input,
    });
    expect(status).toBe(422);
    return data;
  };

  test('starts unpublished, keeps numbers as typed, and drops empty invoices', async () => {
    const shipment = await createShipment(server.admin, {
      bl: '00012345678901234567',
      invoices: [{ invoice: '' }, { invoice: ' 007 ' }, {}],
    });
    expect(shipment).toMatchObject({
      is_publish: 0,
      bl: '00012345678901234567',
      invoices: [{ invoice: '007' }],
      status_histories: [],
    });
    expect((await createShipment(server.admin, { invoice: 'INV-1' })).invoices).toEqual([
      { invoice: 'INV-1' },
    ]);
  });

  test('gets every error at once, each under the name of its input', async () => {
    expect(
      await refusal({
        etd: '2026-02-30',
        shipper: 999_999,
        cargo_type: null,
        invoices: [{ invoice: '' }, { invoice: 'x'.repeat(256) }],
      }),
    ).toEqual({
      shipper_id: 'There is no Shipper with the id 999999. It may have been deleted.',
      cargo_type_id: 'Cargo Type is required.',
      etd: 'ETD must be a day that exists, from the year 1900 to 2199.',
      'invoices.1.invoice': 'Invoice has 256 characters, and the limit is 255.',
    });
    expect(await refusal({ invoices: Array.from({ length: 501 }, (_, n) => `I${n}`) })).toEqual({
      invoices: 'Invoices has 501 entries, and the limit is 500.',
    });
  });

  test("refuses another consignee's address, also when only the consignee changes", async () => {
    const other = await createParties(server.admin, 'X');
    expect(await refusal({ consignee_address: other.consignee_address })).toEqual({
      consignee_address_id: 'Consignee Address "Jl. Merdeka 1 X" belongs to another Consignee.',
    });
    const { id } = await createShipment(server.admin);
    expect(
      Object.keys((await server.admin.post(`transaction/update/${id}`, { consignee: other.consignee })).data),
    ).toEqual(['consignee_address_id']);
  });

  test('may land one day before it left, and no earlier', async () => {
    const { id } = await createShipment(server.admin, { etd: '2026-03-01', eta: '2026-02-28' });
    expect(await refusal({ etd: '2026-03-01', eta: '2026-02-27' })).toEqual({
      eta: 'ETA cannot be more than one day before ETD.',
    });
    expect((await server.admin.post(`transaction/update/${id}`, { etd: '2026-03-02' })).status).toBe(422);
  });

  test('keeps a consignee that became inactive, which a new one cannot choose', async () => {
    const parties = await createParties(server.admin, 'Y');
    const shipment = await createShipment(server.admin, parties);
    await server.admin.update('consignee', parties.consignee, { status: 0 });
    expect(
      (await server.admin.update('transaction', shipment.id, { ...parties, remark: 'Still fine' }))
        .consignee_name,
    ).toBe('Toko Makmur Y');
    expect(await refusal(parties)).toEqual({ consignee_id: 'Consignee "Toko Makmur Y" is not active.' });
  });

  test('is published by its own call, which needs a value and the permission', async () => {
    const shipment = await createShipment(server.admin);
    const path = `transaction/publish/${shipment.id}`;
    expect((await (await server.staff(['view transaction'])).post(path, { publish: 1 })).status).toBe(403);
    expect((await server.admin.post(path, {})).status).toBe(422);
    expect(await server.admin.post(path, { publish: 1 })).toMatchObject({
      message: 'Data berhasil dipublish',
      data: { is_publish: 1 },
    });
  });
});

describe('the current status', () => {
  const timeline = async (shipment) => {
    const { current_status_name, status_histories } = await show(shipment);
    expect(current_status_name).toBe(status_histories[0]?.status ?? null);
    return status_histories.map(({ status }) => status);
  };

  test('is the latest by date: a back-dated one lands in its place, and deleting the newest brings back the one before', async () => {
    const shipment = await createShipment(server.admin);
    const booked = await addStatus(server.admin, shipment, 'Booking Confirmed', '2026-01-01T09:00');
    const arrived = await addStatus(server.admin, shipment, 'Arrived', '2026-01-19T09:00');
    await addStatus(server.admin, shipment, 'Departed', '2026-01-05T09:00');
    expect(await timeline(shipment)).toEqual(['Arrived', 'Departed', 'Booking Confirmed']);

    await server.admin.delete(`transaction_status/delete/${arrived.id}`);
    expect(await timeline(shipment)).toEqual(['Departed', 'Booking Confirmed']);
    await server.admin.update('transaction_status', booked.id, { date: '2026-01-06T09:00' });
    expect(await timeline(shipment)).toEqual(['Booking Confirmed', 'Departed']);
  });

  test('goes by the instant, not the clock, and on a tie to the one entered last', async () => {
    const shipment = await createShipment(server.admin);
    await addStatus(server.admin, shipment, 'Arrived', '2026-01-05T09:00+07:00');
    await addStatus(server.admin, shipment, 'Departed', '2026-01-05T10:00+09:00');
    await addStatus(server.admin, shipment, 'On Hold', '2026-01-05T02:00Z');
    expect(await timeline(shipment)).toEqual(['On Hold', 'Arrived', 'Departed']);
  });

  test("does not disturb the shipment's open form", async () => {
    const shipment = await createShipment(server.admin);
    await addStatus(
      await server.staff(['update transaction', 'view shippment status']),
      shipment,
      'Departed',
      '2026-01-05T09:00',
    );
    expect(await show(shipment)).toMatchObject({
      version: shipment.version,
      updated_by: 'Administrator',
      current_status_name: 'Departed',
    });
  });
});

describe('a status', () => {
  test('needs an address exactly when it is a delivery, and a detail of its own kind', async () => {
    const shipment = await createShipment(server.admin);
    const [delivered, departed] = [
      await server.admin.named('shippment_status', 'Delivered'),
      await server.admin.named('shippment_status', 'Departed'),
    ];
    const sailed = await server.admin.named('shippment_detail', 'Sailed');
    const input = {
      transaction_id: shipment.id,
      date: '2026-01-20T10:00',
      shippment_status_id: delivered.id,
    };

    expect(
      (await server.admin.post('transaction_status/store', { ...input, shippment_detail_id: sailed.id }))
        .data,
    ).toEqual({
      shippment_detail_id: 'Shipment Detail "Sailed" belongs to another Shipment Status.',
      consignee_address_id: 'Shipment Address is required.',
    });
    const { id } = await server.admin.create('transaction_status', {
      ...input,
      consignee_address_id: shipment.consignee_address_id,
    });
    expect(
      (await server.admin.update('transaction_status', id, { shippment_status_id: departed.id }))
        .consignee_address_id,
    ).toBeNull();
    expect(
      (await server.admin.post(`transaction_status/update/${id}`, { shippment_status_id: delivered.id }))
        .status,
    ).toBe(422);
  });
});

describe('the filter panel', () => {
  const list = sharedServer();
  let first, second;
  beforeAll(async () => {
    const air = await list.admin.named('shippment_method', 'Air');
    first = await createShipment(list.admin, {
      bl: 'MAEU111',
      etd: '2026-01-01',
      invoices: ['INV/1', 'INV/2'],
      is_publish: 1,
      shippment_method: air.id,
    });
    second = await createShipment(list.admin, {
      bl: 'COSU222',
      etd: '2026-01-10',
      invoices: ['RF/9'],
      cargo_type: 2,
    });
    await addStatus(list.admin, first, 'Departed', '2026-01-01T09:00');
    await addStatus(list.admin, first, 'Arrived', '2026-01-19T09:00');
    await addStatus(list.admin, second, 'Departed', '2026-01-10T09:00');
  });
  const found = async (query) =>
    (await list.admin.read('transaction/datatables', query)).result.map(({ bl }) => bl);

  test('filters by each of its inputs, and the search box by numbers and parties', async () => {
    expect(await found({ start_date: '2026-01-01', end_date: '2026-01-10' })).toEqual(['COSU222', 'MAEU111']);
    const departed = await list.admin.named('shippment_status', 'Departed');
    const onlyFirst = [
      { end_date: '2026-01-09' },
      { invoice: 'inv/' },
      { bl: 'aeu' },
      { bl: 'maeu 111' },
      { search: 'inv 2' },
      { publish: 1 },
      { shipper: first.shipper_id },
      { shippment_method: first.shippment_method_id },
      { search: 'inv/2' },
    ];
    const onlySecond = [
      { start_date: '2026-01-02' },
      { publish: 0 },
      { cargo_type: 2 },
      { status: departed.id },
      { search: second.consignee_name },
      { search: 'TRA0002' },
    ];
    for (const query of onlyFirst) expect(await found(query), JSON.stringify(query)).toEqual(['MAEU111']);
    for (const query of onlySecond) expect(await found(query), JSON.stringify(query)).toEqual(['COSU222']);
  });

  test('names the input whose value is wrong', async () => {
    const { status, message } = await list.admin.get('transaction/datatables', { start_date: '2026-02-30' });
    expect([status, message]).toEqual([400, expect.stringContaining('start_date must be a day that exists')]);
  });
});
