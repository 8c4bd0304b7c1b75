import { readdirSync } from 'node:fs';
import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../config';
import { diskStore } from '../../files/file-store';
import { currentSchema } from '../../app/haluan';
import { createLog } from '../../log';
import { unzip } from '../../testing/files';
import { emptyStorage, ownServer, POSTGRES } from '../../testing/test-server';
import { restoreBackup } from '../../app/restore-backup';

const FIXTURES = join(import.meta.dirname, 'fixtures');

/** A private link as each release gave it out. */
const GIVEN_LINKS = { '0.1.0': { bl: 'HLNSUB220001', key: '1-06e982828328d5485d845a0b8e468ddc' } };

describe.each(readdirSync(FIXTURES))('what release %s stored', (release) => {
  const archive = join(FIXTURES, release, 'backup.zip');

  async function expectWhole(put) {
    const { env, remove } = await emptyStorage();
    onTestFinished(remove);
    await put(env);
    const { admin, visitor, url } = await ownServer({ env });

    const stored = await unzip(await readFile(archive));
    const countOf = (table) => String(stored[`tables/${table}.jsonl`]).trim().split('\n').length;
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
    expect(shipments.map(({ teu }) => Number(teu))).toEqual(
      shipments.map(({ containers: [box] }) => ({ '20GP': 1, '40HC': 2 })[box?.size_type] ?? 0),
    );
    expect((await admin.read('auth/profile')).menus.map(({ name }) => name)).toContain('Report');
    const { key, bl: linked } = GIVEN_LINKS[release];
    expect(await visitor.read('public/tracking', { key })).toMatchObject({ bl: linked });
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
