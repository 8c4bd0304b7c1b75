import { expect, test } from 'vitest';
import { createParties, createShipment } from '../../testing/shipments';
import { commit } from '../../testing/spreadsheets';
import { sharedServer } from '../../testing/test-server';

const server = sharedServer();

test("an import warns of a status in the future, and of a delivery at another consignee's address", async () => {
  const { admin } = server;
  await createShipment(admin, { ...(await createParties(admin, 'A')), bl: 'SLIPS' });
  await createParties(admin, 'B');
  const statuses = [
    'B/L,Date,Status,Shipment Address',
    'SLIPS,2026-01-20 10:00,On Delivery,Jl. Merdeka 1 A',
    'SLIPS,2026-01-21 10:00,Delivered,Jl. Merdeka 1 B',
    'SLIPS,2126-01-19 10:00,Arrived,',
  ];
  expect((await commit(admin, 'transaction_status', statuses.join('\n'))).warnings).toMatchObject([
    {
      row: 3,
      column: 'Shipment Address',
      message: expect.stringContaining("not an address of the shipment's consignee"),
    },
    { row: 4, column: 'Date', message: expect.stringContaining('in the future') },
  ]);
  expect(
    (await commit(admin, 'transaction', 'B/L,Status,Status Date\nSLIPS,Rolled,2126-01-01')).warnings,
  ).toMatchObject([{ message: expect.stringContaining('in the future') }]);
});

test('an import warns where customers would be told a day that the file does not have', async () => {
  const { admin } = server;
  await createShipment(admin, { bl: 'DAYS' });
  const statuses = [
    'B/L,Date,Status,Port',
    'DAYS,21/01/2026,Arrived,Los Angeles',
    'DAYS,2026-01-22T10:00-08:00,Import Customs,Los Angeles',
    'DAYS,13/01/2026,Transshipment,Singapore',
  ];
  expect((await commit(admin, 'transaction_status', statuses.join('\n'))).warnings).toMatchObject([
    { row: 2, message: expect.stringContaining('at this port it is 20 Jan 2026, 09:00 UTC-8') },
  ]);
  await createShipment(admin, { bl: 'UNDATED' });
  expect((await commit(admin, 'transaction', 'B/L,Status\nUNDATED,Delivered')).warnings).toMatchObject([
    { message: expect.stringContaining('dated on the ETA') },
  ]);
});
