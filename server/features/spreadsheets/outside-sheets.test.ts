import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { whatsAppLink } from '../../../contract/links';
import { internationalNumber } from '../../records/fields/phone-numbers';
import { boxesOf, commit, importFile, importShipments, invoicesOf } from '../../testing/spreadsheets';
import { ownServer } from '../../testing/test-server';

const FOLDER = process.env.OUTSIDE_DATA && join(process.env.OUTSIDE_DATA, 'sheets');
const [A, B, C] = ['HLNU1000012', 'HLNU1000028', 'HLNU1000033'];
const rowsOf = (findings) => findings.map(({ row }) => row);
const valuesOf = (rows, name) => rows.map((row) => row[name]);

/** The right result of each file. `run` imports it as shipments, into a new database. */
const RESULTS = {
  async 'tba-is-trackable.csv'({ run, visitor }) {
    expect((await run({ defaults: { publish: 1 } })).shipments).toHaveLength(3);
    for (const id of ['TBA', 'na']) expect((await visitor.get('public/tracking', { id })).status).toBe(404);
  },
  async 'direct-bl.csv'({ run }) {
    const { shipments } = await run();
    expect(shipments.map((each) => [each.bl, invoicesOf(each)])).toEqual([
      [null, ['INV-101']],
      [null, ['INV-202']],
    ]);
  },
  async 'tba-dates.csv'({ run }) {
    const { shipments, refused } = await run({ skip_invalid: true });
    expect(refused).toBe('2: ETA is required.');
    expect(valuesOf(shipments, 'last_free_day')).toEqual([null, null]);
  },
  async 'container-col-2x40hc.csv'({ run }) {
    const { shipments } = await run();
    expect(shipments.map(boxesOf)).toEqual([[], [], []]);
    expect(valuesOf(shipments, 'equipment')).toEqual(['2x40HC', null, null]);
  },
  async 'size-before-numbers.csv'({ run }) {
    expect((await run()).shipments).toMatchObject([
      { containers: [], equipment: '2x40HC', teu: '4.00' },
      { containers: [] },
    ]);
  },
  async 'size-2x40hc.csv'({ run }) {
    const both = [`${A} 40HC`, `${B} 40HC`];
    expect((await run()).shipments.map(boxesOf)).toEqual([both, both]);
  },
  async 'containers-slash-space.csv'({ run }) {
    expect((await run()).shipments.map(boxesOf)).toEqual([[A, B], [A, B], [A, B], [`${C} 40HC`]]);
  },
  async 'two-seals.csv'({ run }) {
    expect(boxesOf((await run()).shipment)).toEqual([`${A} A111, A112`, `${B} B221, B222`]);
  },
  async 'invoices-slash-amp.csv'({ run }) {
    expect((await run()).shipments.map(invoicesOf)).toEqual(
      [1, 2, 3, 4].map((n) => [`INV-${n}01`, `INV-${n}02`]),
    );
  },
  async 'two-bls-in-a-cell.csv'({ run }) {
    expect(rowsOf((await run()).errors)).toEqual([2, 3]);
  },
  async 'numbered-columns.csv'({ run }) {
    const { shipment } = await run();
    expect([invoicesOf(shipment), boxesOf(shipment)]).toEqual([
      ['A1', 'A2'],
      [A, B],
    ]);
  },
  async 'continuation-one-cell.csv'({ run }) {
    expect((await run()).shipments.map(boxesOf)).toEqual([[A, B, C]]);
  },
  async 'continuation-two-cells.csv'({ run }) {
    expect((await run()).shipments.map(boxesOf)).toEqual([[`${A} S1`, `${B} S2`]]);
  },
  async 'ditto-marks.csv'({ run }) {
    const same = { shipper_id: 1, consignee_id: 1, consignee_address_id: 1, vessel: 'KM Contoh' };
    expect((await run()).shipments).toMatchObject([same, same]);
  },
  async 'date-range-read-as-date.csv'({ run }) {
    const { errors } = await run();
    expect(errors).toMatchObject(
      [2, 3, 4].map((row) => ({ row, message: expect.stringContaining('range') })),
    );
  },
  async 'dates-no-year.csv'({ run }) {
    expect((await run()).errors).toMatchObject([{ option: 'year' }]);
    expect((await run({ year: 2026 })).shipments).toMatchObject([
      { etd: '2026-08-17', eta: '2026-09-14' },
      { etd: '2026-12-28', eta: '2027-01-15' },
    ]);
  },
  async 'fullwidth-dates.csv'({ run }) {
    expect(valuesOf((await run()).shipments, 'eta')).toEqual(['2026-09-14', '2026-09-14']);
  },
  async 'headings-eta-jkt.csv'({ run }) {
    const { shipment, unused_columns } = await run();
    expect([unused_columns, boxesOf(shipment)]).toEqual([[], [`${A} 40HC`]]);
    expect(shipment).toMatchObject({
      origin_port_name: 'Shanghai',
      destination_port_name: 'Tanjung Priok',
      vessel: 'KM Contoh',
      voyage: '012S',
      master_bl: 'MST0001',
    });
  },
  async 'two-row-headings.xlsx'({ run }) {
    expect((await run()).shipments.map(boxesOf)).toEqual([[`${A} S1`]]);
  },
  async 'hidden-column.xlsx'({ run, admin }) {
    expect(await run()).toMatchObject({ shipment: { remark: null }, warnings: [{ column: 'Notes' }] });
    await run({ mapping: { remark: 'Notes' } });
    expect((await admin.read('transaction'))[0].remark).toMatch(/^margin/);
  },
  async 'filtered-rows.xlsx'({ run }) {
    expect(await run()).toMatchObject({ created: 1, warned: expect.stringContaining('There are 2') });
    expect(await run({ include_hidden: true })).toMatchObject({ created: 2, unchanged: 1 });
  },
  async 'struck-out.xlsx'({ run }) {
    expect(await run()).toMatchObject({
      shipments: [{ vessel: 'KM Baru' }],
      warned: expect.stringContaining('3: This row is struck out'),
    });
  },
  async 'shipper-with-address.csv'({ run }) {
    expect(valuesOf((await run()).shipments, 'shipper_name')).toEqual(['PT Kopi Nusa', 'PT Kopi Nusa']);
  },
  async 'pt-after-name.csv'({ run }) {
    expect(valuesOf((await run()).shipments, 'shipper_id')).toEqual([1, 1, 1, 1]);
  },
  async 'nfd.csv'({ run }) {
    expect(valuesOf((await run()).shipments, 'consignee_id')).toEqual([1, 1, 1]);
  },
  async 'ports-with-country.csv'({ run }) {
    const { shipments } = await run();
    expect(valuesOf(shipments, 'origin_port_name')).toEqual(['Ningbo', 'Shanghai', 'Shanghai', 'Ningbo']);
    expect(valuesOf(shipments, 'destination_port_name')).toEqual([
      'Tanjung Priok',
      'Tanjung Priok',
      'Surabaya',
      'Tanjung Priok',
    ]);
  },
  async 'html-in-div.xls'({ admin, file }) {
    expect((await importFile(admin, 'transaction', file)).message).toMatch(/save it as .xlsx or CSV/);
  },
  async 'phones.xlsx'({ admin, file }) {
    expect(rowsOf((await commit(admin, 'consignee', file)).warnings)).toEqual([3]);
    const links = (await admin.read('consignee')).map(
      ({ phone }) => phone && whatsAppLink(internationalNumber(phone)),
    );
    const mobile = 'https://wa.me/6281200001111';
    expect(links).toEqual([mobile, mobile, 'https://wa.me/62215550100', mobile, mobile, mobile, null]);
  },
  async 'outlook-emails.csv'({ admin, file }) {
    await commit(admin, 'consignee', file);
    expect(valuesOf(await admin.read('consignee'), 'notify_emails')).toEqual(
      ['budi sari', 'a b', 'c', 'd e', 'f', 'g'].map((names) =>
        names.split(' ').map((name) => `${name}@example.com`),
      ),
    );
  },
};

describe.skipIf(!FOLDER)('sheets as forwarders keep them', () => {
  test('every one has its result here', () => {
    expect(
      readdirSync(FOLDER)
        .filter((name) => name !== 'README.md')
        .sort(),
    ).toEqual(Object.keys(RESULTS).sort());
  });

  test.each(Object.keys(RESULTS))('%s', async (name) => {
    const { admin, visitor } = await ownServer();
    const file = readFileSync(join(FOLDER, name));
    await RESULTS[name]({ admin, visitor, file, run: (options) => importShipments(admin, file, options) });
  });
});
