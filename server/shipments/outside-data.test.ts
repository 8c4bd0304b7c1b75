import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'csv-parse/sync';
import { format, parse as parseDate } from 'date-fns';
import { expect, test } from 'vitest';
import { ownServer } from '../testing/test-server';

const { OUTSIDE_DATA } = process.env;

test.skipIf(!OUTSIDE_DATA)(
  "USAID's 1,120 shipments are stored, listed, filtered and tracked after a restart",
  { timeout: 180_000 },
  async () => {
    const server = await ownServer();
    const { admin, visitor } = server;
    const lines = parse(readFileSync(join(OUTSIDE_DATA, 'scms/first-1500-rows.csv')), {
      bom: true,
      columns: true,
    });

    const known = new Map(
      (await admin.read('shippment_method')).map(({ id, name }) => [`shippment_method ${name}`, id]),
    );
    async function idOf(api, name, input = { name }) {
      if (!known.has(`${api} ${name}`)) known.set(`${api} ${name}`, (await admin.create(api, input)).id);
      return known.get(`${api} ${name}`);
    }

    const byNumber = new Map();
    for (const line of lines)
      byNumber.set(line['ASN/DN #'], [...(byNumber.get(line['ASN/DN #']) ?? []), line]);
    for (const [bl, group] of byNumber) {
      const [line] = group;
      const day = format(
        parseDate(line['Scheduled Delivery Date'], 'd-MMM-yy', new Date(2010, 0)),
        'yyyy-MM-dd',
      );
      const consignee = await idOf('consignee', line.Country);
      await admin.create('transaction', {
        bl,
        invoices: [...new Set(group.map((each) => each['PO / SO #']))].map((invoice) => ({ invoice })),
        shipper: await idOf('shipper', line.Vendor),
        consignee,
        consignee_address: await idOf('consignee_address', line.Country, {
          consignee_id: consignee,
          address: line.Country,
        }),
        shippment_method: await idOf('shippment_method', line['Shipment Mode'] || 'N/A'),
        cargo_type: await idOf('cargo_type', line['Product Group']),
        etd: day,
        eta: day,
        is_publish: 1,
      });
    }

    await server.start();

    const total = async (api, query = {}) => (await admin.read(`${api}/datatables`, query)).total_data;
    const firstLines = [...byNumber.values()].map(([line]) => line);
    expect([await total('transaction'), await total('shipper')]).toEqual([1120, 45]);
    expect((await admin.read('transaction/datatables', { pagesize: false })).result).toHaveLength(1120);
    expect(await total('transaction', { search: "CÔTE D'IVOIRE" })).toBe(
      firstLines.filter(({ Country }) => Country === "Côte d'Ivoire").length,
    );
    expect(
      await total('transaction', {
        start_date: '2007-01-01',
        end_date: '2007-12-31',
        shippment_method: known.get('shippment_method Air'),
      }),
    ).toBe(
      firstLines.filter(
        (line) => line['Scheduled Delivery Date'].endsWith('-07') && line['Shipment Mode'] === 'Air',
      ).length,
    );

    expect(await visitor.read('public/tracking', { id: 'asn 8' })).toMatchObject({
      consignee_name: "Côte d'Ivoire",
      eta: '2006-06-02',
    });
    expect((await visitor.read('public/tracking', { id: 'SCMS-23500' })).matches).toHaveLength(6);
    for (const bl of byNumber.keys()) expect((await visitor.read('public/tracking', { id: bl })).bl).toBe(bl);
  },
);
