import { describe, expect, test } from 'vitest';
import {
  boxesOf,
  csvOf,
  importShipments,
  invoicesOf,
  shipmentRow,
  workbookOf,
} from '../../../testing/spreadsheets';
import { sharedServer } from '../../../testing/test-server';

const server = sharedServer();
const run = (content, options?) => importShipments(server.admin, content, options);
const fieldsOf = async (heading) => {
  const { mapping } = await run(csvOf({ ID: '', [heading]: '1' }), { commit: false });
  return Object.keys(mapping)
    .filter((name) => mapping[name] === heading)
    .join(' ');
};

test.each([
  ['ETA JKT', 'eta'],
  ['Tgl ETA Tg. Priok', 'eta'],
  ['ETD POL', 'etd'],
  ['ETA (Surabaya)', 'eta'],
  ["Weight (KG's)", 'weight_kg'],
  ['G.W. KGS', 'weight_kg'],
  ['Total WGT', 'weight_kg'],
  ['Vol M3', 'volume_cbm'],
  ['No. of Pkgs', 'packages'],
  ['PCS', 'packages'],
  ['MasterBillNumber', 'master_bl'],
  ['HBLNo', 'bl'],
  ['CNTRNO', 'containers'],
  ['House Bill', 'bl'],
  ['Vendor', 'shipper_id'],
  ['Invoice #1', 'invoices'],
  ['POL/POD', 'origin_port_id destination_port_id'],
  ['ETD - ETA', 'etd eta'],
  ['HB/L / MB/L', 'bl master_bl'],
  ['Container No./Seal No.', 'containers containers.seal'],
  ['Remark (Internal)', 'internal_note'],
  ['Remark (Trucking)', ''],
  ['Invoice (USD)', ''],
  ['ETA POL', ''],
  ['ETA T/S', ''],
  ['ETA Warehouse', ''],
  ['Arrival Notice', ''],
  ['Weight (MT)', ''],
  ['Weight LBS', ''],
  ['Container 20', ''],
  ['Invoice Date', ''],
  ['Shipper Address', ''],
])('%j is %j', async (heading, fields) => expect(await fieldsOf(heading)).toBe(fields));

test('of two ETAs with places, the user chooses', async () => {
  const file = csvOf(shipmentRow({ ETA: undefined, 'ETA (SIN)': '2026-09-01', 'ETA JKT': '2026-09-14' }));
  expect(await run(file)).toMatchObject({
    blocked: true,
    refused: expect.stringContaining('Choose the one'),
  });
  expect((await run(file, { mapping: { eta: 'ETA JKT' } })).shipment.eta).toBe('2026-09-14');
});

describe('a cell under a paired heading', () => {
  test.each([
    ['KM Contoh V.012S', 'KM Contoh', '012S'],
    ['M/V Ever Given / Voy. 0128E', 'M/V Ever Given', '0128E'],
    ['M/V Wan Hai 502', 'M/V Wan Hai 502', null],
    ['Wan Hai 502 S114', 'Wan Hai 502', 'S114'],
    ['Meratus 2/77', 'Meratus 2', '77'],
  ])('%s is the vessel %s and the voyage %s', async (cell, vessel, voyage) => {
    expect((await run(csvOf(shipmentRow({ 'Vessel/Voy': cell })))).shipment).toMatchObject({
      vessel,
      voyage,
    });
  });

  test('is split for dates and lists too, also when the mapping is sent back', async () => {
    const row = shipmentRow({
      ETD: undefined,
      ETA: undefined,
      'ETD/ETA': '17/08/2026 - 14/09/2026',
      'Container/Seal': 'HLNU1000012/S1\nHLNU1000028/S2',
    });
    const { mapping } = await run(csvOf(row), { commit: false });
    const { shipment } = await run(csvOf(row), { mapping });
    expect([shipment.etd, shipment.eta, ...boxesOf(shipment)]).toEqual([
      '2026-08-17',
      '2026-09-14',
      'HLNU1000012 S1',
      'HLNU1000028 S2',
    ]);
  });

  test.each(['Surabaya', 'Ningbo / Singapore / Surabaya'])(
    '%j is refused, since it does not say which port is which',
    async (cell) => {
      expect((await run(csvOf(shipmentRow({ 'POL/POD': cell })))).refused).toMatch(/which part is which/);
    },
  );
});

test('numbered columns are one list, in which an empty cell keeps its place', async () => {
  const cells = {
    Invoice: 'N-1',
    'Invoice 2': 'N-2',
    'Container 1': 'HLNU1000012',
    'Seal 1': '',
    'Container 2': 'HLNU1000028',
    'Seal 2': 'S2',
  };
  const { shipment, unused_columns } = await run(csvOf(shipmentRow(cells)));
  expect([invoicesOf(shipment), boxesOf(shipment), unused_columns]).toEqual([
    ['N-1', 'N-2'],
    ['HLNU1000012', 'HLNU1000028 S2'],
    [],
  ]);
});

test('headings in two rows are read together, under a title and repeated on the next page', async () => {
  const headings = [
    ['HBL', 'Shipper', '', 'Consignee', '', 'Cargo', 'Jadwal', '', 'Weight'],
    ['', 'Name', 'Address', 'Name', 'Address', '', 'ETD', 'ETA', '(kg)'],
  ];
  const row = (bl) => [
    bl,
    'PT Dua',
    'Jl. Pabrik',
    'Toko Dua',
    'Jl. Toko',
    'General',
    '2026-08-17',
    '2026-09-14',
    '12',
  ];
  const file = workbookOf({
    Jobs: [['Laporan Mingguan'], ...headings, row('TWO-1'), ...headings, row('TWO-2')],
  });
  const report = await run(file);
  expect(report).toMatchObject({ header_row: 3, unused_columns: ['Shipper Address'], errors: [] });
  expect(report.shipments).toMatchObject(
    Array(2).fill({ consignee_address_name: 'Jl. Toko', weight_kg: '12.00' }),
  );
  expect(await run(file, { header_row: 2 })).toMatchObject({ unchanged: 2 });
});

test('a second row may only add places, and a remark under a group is not the public one', async () => {
  const upper = ['HBL', 'Shipper', 'Consignee', 'Address', 'Cargo', 'ETD', 'ETA', 'Trucking', ''];
  const lower = ['', '', '', '', '', 'SHA', 'JKT', 'Cost', 'Remark'];
  const row = [
    'TWO-3',
    'PT Dua',
    'Toko Dua',
    'Jl. Toko',
    'General',
    '2026-08-17',
    '2026-09-14',
    '5',
    'margin 12%',
  ];
  expect((await run(workbookOf({ Jobs: [upper, lower, row] }))).shipment).toMatchObject({
    eta: '2026-09-14',
    remark: null,
  });
});

describe('a mapping', () => {
  const file = (more = {}) => csvOf(shipmentRow({ Kapalnya: 'KM Ingat', Ket: 'private', ...more }));
  const mapping = { vessel: 'Kapalnya', remark: null };

  test('is remembered from a commit for the next file with those headings, until it is replaced', async () => {
    await run(file(), { mapping, commit: false });
    expect((await run(file())).shipment).toMatchObject({ vessel: null, remark: 'private' });
    await run(file(), { mapping });
    expect(await run(file())).toMatchObject({
      remembered_mapping: mapping,
      shipment: { vessel: 'KM Ingat', remark: null },
    });
    expect((await run(file({ Other: 'x' }))).shipment.vessel).toBeNull();
    expect((await run(file(), { mapping: {} })).shipment.vessel).toBeNull();
    expect((await run(file())).remembered_mapping).toBeUndefined();
  });
});
