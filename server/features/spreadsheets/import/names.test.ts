import { describe, expect, test } from 'vitest';
import { commit, csvOf, importShipments, shipmentRow } from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const run = (content, options?) => importShipments(server.admin, content, options);
const one = (cells, options?) => run(csvOf(shipmentRow(cells)), options);
const stored = async (name) =>
  (await server.admin.named('shipper', name)) ?? server.admin.create('shipper', { name });

test.each([
  ['PT Teh Gunung', 'TEH GUNUNG, PT'],
  ['PT Teh Gunung', 'Teh Gunung P.T.'],
  ['PT Teh Gunung', 'PT Teh\nGunung'],
  ['PT Teh Gunung', 'PT Teh Gunung\nJl. Pabrik 9\nBekasi'],
  ['Café Đà Lạt', 'CAFE DA LAT'],
])('%j is surely meant by %j', async (name, Shipper) => {
  const { id } = await stored(name);
  expect((await one({ Shipper })).shipment.shipper_id).toBe(id);
});

describe('a name that is only alike', () => {
  test.each(['Teh Gunung', 'CV Teh Gunung', 'PT Teh Gunumg', 'PT Teh Gunung Indonesia'])(
    'such as %j is offered',
    async (Shipper) => {
      await stored('PT Teh Gunung');
      const report = await one({ Shipper }, { commit: false, create_missing: false });
      expect(report.refused).toContain('Did you mean "PT Teh Gunung"?');
      expect(report.missing[0].alike).toEqual([{ name: Shipper, names: ['PT Teh Gunung'] }]);
    },
  );

  test('is taken for the offered one on request, and otherwise created with a warning', async () => {
    const { id } = await stored('PT Gula Manis');
    const names = { shipper_id: { 'Gula Manis': 'PT Gula Manis' } };
    expect((await one({ Shipper: 'GULA MANIS' }, { names })).shipment.shipper_id).toBe(id);
    expect(await one({ Shipper: 'Gula Manis' })).toMatchObject({
      shipment: { shipper_name: 'Gula Manis' },
      warned: expect.stringContaining('Did you mean'),
    });
  });

  test('is offered among the new names of one file, but not where the digits differ', async () => {
    const rows = ['PT Baru Sekali', 'Baru Sekali', 'Gudang Timur 1', 'Gudang Timur 2'].map((Shipper) =>
      shipmentRow({ Shipper }),
    );
    const { missing } = await run(csvOf(...rows), { commit: false });
    expect(missing[0].alike).toEqual([{ name: 'Baru Sekali', names: ['PT Baru Sekali'] }]);
  });
});

test('a list of shippers updates the one that is surely the same', async () => {
  const { id } = await stored('PT Lada Hitam');
  expect(await commit(server.admin, 'shipper', 'Name,Phone\n"LADA HITAM, PT",0811 2345 678')).toMatchObject({
    created: 0,
    updated: 1,
  });
  expect(await server.admin.read(`shipper/show/${id}`)).toMatchObject({
    name: 'PT Lada Hitam',
    phone: '0811 2345 678',
  });
});

test.each([
  ['Ningbo, CN', 'Ningbo'],
  ['Ningbo, Zhejiang, China', 'Ningbo'],
  ['Shanghai Tiongkok', 'Shanghai'],
  ['Jakarta (Indonesia)', 'Tanjung Priok'],
  ['Ho Chi Minh City - Vietnam', 'Ho Chi Minh City'],
  ['Los Angeles, USA', 'Los Angeles'],
  ['Sydney, Canada', undefined],
])('the port %j is %j', async (POL, name) => {
  await one({});
  expect((await one({ POL }, { create_missing: false })).shipment?.origin_port_name).toBe(name);
});

describe('without an address', () => {
  const toConsignee = (Consignee) => one({ Consignee, Address: undefined });

  test("a shipment goes to its consignee's only active one, and two are not chosen between", async () => {
    const { shipment } = await one({ Consignee: 'Toko Satu Alamat', Address: 'Jl. Tunggal' });
    const other = await server.admin.create('consignee_address', {
      consignee_id: shipment.consignee_id,
      address: 'Jl. Lama',
      status: 0,
    });
    expect((await toConsignee('Toko Satu Alamat')).shipment.consignee_address_name).toBe('Jl. Tunggal');
    await server.admin.update('consignee_address', other.id, { status: 1 });
    expect((await toConsignee('Toko Satu Alamat')).refused).toMatch(/Consignee Address is required/);
  });

  test('the one under the name is used', async () => {
    const { shipment } = await toConsignee('Toko Bawah\nAttn: Budi\nJl. Bawah 3\nSolo\nTel. 0271 555');
    expect(shipment).toMatchObject({
      consignee_name: 'Toko Bawah',
      consignee_address_name: 'Jl. Bawah 3\nSolo',
    });
  });
});
