import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { createParties } from '../testing/shipments';
import { ownServer, POSTGRES } from '../testing/test-server';

/** SQLite's cap on its pages fails a write in the same way, and with the same code, as a full disk does. */
test.skipIf(POSTGRES)(
  'a full disk gives a clear error and no damage, and saving goes on once there is room',
  async () => {
    const { admin, haluan } = await ownServer();
    const capAt = (pages) =>
      haluan.database.write((db) => sql`pragma max_page_count = ${sql.lit(pages)}`.execute(db));
    const input = {
      ...(await createParties(admin)),
      etd: '2026-01-05',
      eta: '2026-01-19',
      invoices: Array.from({ length: 500 }, (_, at) => `INV/${at}`),
    };

    await capAt(1);
    expect(await admin.post('transaction/store', input)).toMatchObject({
      status: 507,
      message: expect.stringContaining('disk is full'),
    });
    expect(await admin.read('transaction/datatables')).toEqual({ result: [], total_data: 0 });

    await capAt(1_000_000);
    expect((await admin.create('transaction', input)).invoices).toHaveLength(500);
    expect((await sql`pragma integrity_check`.execute(haluan.database.db)).rows).toEqual([
      { integrity_check: 'ok' },
    ]);
  },
);
