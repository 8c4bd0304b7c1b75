import { readdirSync, readFileSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { readConfig } from '../../config';
import { diskStore } from '../../files/file-store';
import { currentSchema } from '../../app/haluan';
import { createLog } from '../../log';
import { formOf } from '../../testing/api-client';
import { unzip } from '../../testing/files';
import { emptyStorage, ownServer, POSTGRES } from '../../testing/test-server';
import { restoreBackup } from '../../app/restore-backup';

const FIXTURES = join(import.meta.dirname, 'fixtures');

/** The links that each release gave out. */
const GIVEN_BY_0_1_0 = { bl: 'HLNSUB220001', key: '1-06e982828328d5485d845a0b8e468ddc' };
const givenBy = (release) =>
  release === '0.1.0'
    ? GIVEN_BY_0_1_0
    : JSON.parse(readFileSync(join(FIXTURES, release, 'given.json'), 'utf8'));

/** What `scripts/fixture-work.js` added, which every release since 0.2.0 has. */
async function expectStaffWork({ admin, visitor, haluan }, { id, bl, key, customerKey, import_id }) {
  const shipment = await admin.read(`transaction/show/${id}`);
  expect(shipment).toMatchObject({ weight_kg: '1250.50', references: [{ kind: 'po', number: 'PO-7781' }] });
  const { file } = (await visitor.read('public/tracking', { key })).documents[0];
  const document = await visitor.raw('GET', `public/tracking/file?key=${key}&file=${file}`);
  expect(await document.text()).toBe('12 pallets');
  expect(
    JSON.stringify(await visitor.read('public/customer', { key: customerKey, search: 'PO-7781' })),
  ).toContain(shipment.consignee_name);
  expect(JSON.stringify(await visitor.read('public/customer', { key: customerKey }))).toContain(bl);
  expect(await admin.read('transaction_note', { search: 'before delivery' })).toMatchObject([
    { text: 'Call before delivery.' },
  ]);
  expect(await admin.read('transaction/views')).toMatchObject([{ name: 'Open', query: 'state=open' }]);

  const outbox = await haluan.database.db
    .selectFrom('outbox')
    .selectAll()
    .where('address', '=', 'buyer@example.com')
    .execute();
  expect(outbox.map(({ state, changes }) => [state, Object.values(JSON.parse(changes))])).toEqual([
    ['waiting', [true, false]],
  ]);

  const preview = async (api, text) =>
    (await admin.post(`${api}/import`, formOf({ file: new File([text], 'a.csv') }))).data;
  expect(await preview('shipper', 'Name\nPT Nama Lama\n')).toMatchObject({ created: 0, errors: [] });
  expect(await preview('cargo_type', 'Kode Muatan\nKopra\n')).toMatchObject({ created: 1, errors: [] });
  expect((await admin.post(`import/undo/${import_id}`)).data).toMatchObject({ undone: 1 });
}

describe.each(readdirSync(FIXTURES))('what release %s stored', (release) => {
  const archive = join(FIXTURES, release, 'backup.zip');

  async function expectWhole(put) {
    const given = givenBy(release);
    // An import can be undone for some days only.
    if (given.at) vi.useFakeTimers({ toFake: ['Date'], now: new Date(given.at), shouldAdvanceTime: true });
    onTestFinished(() => void vi.useRealTimers());
    const { env, remove } = await emptyStorage();
    onTestFinished(remove);
    await put(env);
    const server = await ownServer({ env });
    const { admin, visitor, url } = server;

    const stored = await unzip(await readFile(archive));
    const rowsOf = (table) =>
      String(stored[`tables/${table}.jsonl`])
        .trim()
        .split('\n')
        .map((line) => JSON.parse(line));
    const storedColumn = (table, column) => {
      const { columns } = JSON.parse(stored['manifest.json']).tables.find(({ name }) => name === table);
      return rowsOf(table).map(([_id, ...cells]) => cells[columns.findIndex(({ name }) => name === column)]);
    };
    const countOf = (table) => rowsOf(table).length;
    const shipments = await admin.read('transaction');
    expect([shipments.length, (await admin.read('transaction_status')).length]).toEqual([
      60,
      countOf('transaction_status'),
    ]);
    expect(shipments.flatMap(({ invoices }) => invoices)).toHaveLength(countOf('transaction__invoices'));

    const { id, bl, shipper_name } = shipments.find(
      ({ is_publish, current_status_name }) => is_publish && current_status_name === 'Delivered',
    );
    expect(await admin.read('transaction', { search: bl.slice(2) })).toMatchObject([{ id }]);
    expect(await visitor.read('public/tracking', { id: bl })).toMatchObject({ shipper_name, progress: 1 });
    expect((await fetch(`${url}${(await visitor.read('public/banner'))[0].image}?w=240`)).status).toBe(200);
    const milestones = (await admin.read('shippment_status')).filter(({ milestone }) => milestone);
    expect(milestones.map(({ name, milestone }) => `${name}: ${milestone}`)).toEqual([
      'Departed: departed',
      'Transshipment: departed',
      'Delivered: delivered',
      'Cancelled: cancelled',
    ]);
    const keepingHolds = (await admin.read('shippment_status')).filter(({ keeps_hold }) => keeps_hold);
    expect(keepingHolds.map(({ name }) => name)).toEqual(['Export Customs', 'Import Customs']);
    const exceptions = (await admin.read('shippment_status')).filter(({ is_exception }) => is_exception);
    expect(exceptions.map(({ name }) => name)).toEqual(['Rolled', 'Transshipment']);
    expect(await admin.read('port', { search: 'Perak' })).toMatchObject([{ name: 'Surabaya' }]);
    // Release 0.1.0 stored no TEU, so the upgrade works it out.
    expect(shipments.map(({ teu }) => Number(teu))).toEqual(
      release === '0.1.0'
        ? shipments.map(({ containers: [box] }) => ({ '20GP': 1, '40HC': 2 })[box?.size_type] ?? 0)
        : storedColumn('transaction', 'teu').map(Number),
    );
    expect((await admin.read('auth/profile')).menus.map(({ name }) => name)).toContain('Report');
    expect(await visitor.read('public/tracking', { key: given.key })).toMatchObject({ bl: given.bl });
    if (release !== '0.1.0') await expectStaffWork(server, given);
    expect(await admin.create('transaction', shipments[0])).toMatchObject({ id: 61 });
  }

  test('is restored from its backup', () =>
    expectWhole((env) =>
      restoreBackup(archive, { ...currentSchema(), config: readConfig(env), log: createLog('silent') }),
    ));

  test.skipIf(POSTGRES)('is opened in place', () =>
    expectWhole(async ({ DATA_DIR }) => {
      await writeFile(
        join(DATA_DIR, 'haluan.sqlite'),
        brotliDecompressSync(await readFile(join(FIXTURES, release, 'haluan.sqlite.br'))),
      );
      for (const [path, bytes] of Object.entries(await unzip(await readFile(archive)))) {
        if (path.startsWith('files/'))
          await diskStore(join(DATA_DIR, 'uploads')).put(path.slice('files/'.length), bytes);
      }
    }),
  );
});
