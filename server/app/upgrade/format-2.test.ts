import { join } from 'node:path';
import { sql } from 'kysely';
import { expect, onTestFinished, test } from 'vitest';
import { restoreBackup } from '../restore-backup';
import { readConfig } from '../../config';
import { currentSchema } from '../haluan';
import { createLog } from '../../log';
import { openStorage } from '../storage';
import { emptyStorage, ownServer } from '../../testing/test-server';

const ARCHIVE = join(import.meta.dirname, '../../features/backup/fixtures/0.1.0/backup.zip');

/** The released sample company, changed with SQL as format 1 would have stored the changes, and then upgraded. */
async function upgradedAfter(change) {
  const { env, remove } = await emptyStorage();
  onTestFinished(remove);
  const [config, log, blueprint] = [readConfig(env), createLog('silent'), currentSchema()];
  await restoreBackup(ARCHIVE, { ...blueprint, config, log });
  const { database } = await openStorage(config, log, blueprint.catalogue);
  await database.write(change).finally(database.close);
  return ownServer({ env });
}

const march = (day) => `2026-03-0${day}T03:00:00.000Z`;

// Each ETA was typed as 2128, made 2127 on 2 March, and moved by three days on 4 March.
const PUBLISHING = [
  { id: 1, name: 'from the start', switches: [], isOn: 1, plan: '2128-01-19', promised: 2 },
  { id: 2, name: 'between the changes', switches: [[3, 1]], isOn: 1, plan: '2127-01-19', promised: 1 },
  { id: 3, name: 'with the last change', switches: [[4, 1]], isOn: 1, plan: '2127-01-22', promised: 0 },
  {
    id: 4,
    name: 'off, and on again',
    switches: [
      [1, 0],
      [5, 1],
    ],
    isOn: 1,
    plan: '2128-01-19',
    promised: 2,
  },
  {
    id: 5,
    name: 'on, and off again',
    switches: [
      [3, 1],
      [5, 0],
    ],
    isOn: 0,
    plan: '2127-01-19',
    promised: 1,
  },
  { id: 6, name: 'never', switches: [], isOn: 0, plan: '2127-01-22', promised: 0 },
];

test('the plan becomes the ETA at first publication, and no change of the ETA is lost', async () => {
  const { admin } = await upgradedAfter(async (db) => {
    for (const { id, switches, isOn } of PUBLISHING) {
      await sql`update "transaction" set first_eta = '2128-01-19', eta = '2127-01-22', is_publish = ${isOn} where id = ${id}`.execute(
        db,
      );
      await sql`insert into transaction__eta_history (owner_id, at, "from", "to")
        values (${id}, ${march(4)}, '2127-01-19', '2127-01-22'), (${id}, ${march(2)}, '2128-01-19', '2127-01-19')`.execute(
        db,
      );
      for (const [day, to] of switches) {
        const changes = JSON.stringify({ is_publish: { from: 1 - to, to } });
        await db
          .insertInto('audit')
          .values({ at: march(day), action: 'update', resource: 'transaction', record_id: id, changes })
          .execute();
      }
    }
  });

  for (const { id, name, plan, promised } of PUBLISHING) {
    const { first_eta, eta_history } = await admin.read('transaction/detail', { id });
    expect([name, first_eta, eta_history.length]).toEqual([name, plan, promised]);
    expect((await admin.read(`transaction/show/${id}`)).eta_history).toHaveLength(2);
  }
});

test('a hold that duties paid had hidden is found, and houses that share a box divide it', async () => {
  const { admin } = await upgradedAfter(async (db) => {
    await sql`delete from transaction_status where transaction_id = 1`.execute(db);
    for (const [name, date] of [
      ['On Hold', march(2)],
      ['Import Customs', march(3)],
    ]) {
      await sql`insert into transaction_status (version, created_at, updated_at, transaction_id, date, shippment_status_id)
        values (1, ${date}, ${date}, 1, ${date}, (select id from shippment_status where name = ${name}))`.execute(
        db,
      );
    }
    await sql`update "transaction" set master_bl = 'MAEU 1', master_bl__folded = 'maeu 1' where id in (1, 2)`.execute(
      db,
    );
    await sql`delete from transaction__containers where owner_id in (1, 2)`.execute(db);
    await sql`insert into transaction__containers (owner_id, number, number__loose, size_type)
      values (1, 'A', 'a', '40HC'), (2, 'A', 'a', '40HC')`.execute(db);
  });
  expect(await admin.read('transaction', { attention: 'held', ids: 1 })).toMatchObject([
    { held_since: '2026-03-02' },
  ]);
  expect(await admin.read('transaction', { search: 'maeu1' })).toMatchObject([
    { teu: '1.00' },
    { teu: '1.00' },
  ]);
});

test('starters get what they lack, a renamed one only its milestone, and stored days are those where the status happened', async () => {
  const { admin } = await upgradedAfter(async (db) => {
    await sql`update shippment_status set name = 'Berangkat', name__folded = 'berangkat' where name = 'Departed'`.execute(
      db,
    );
    await sql`update transaction_status set date = '2026-01-20T18:00:00.000Z', port_id = (select id from port where code = 'USLAX')
      where transaction_id = 1`.execute(db);
  });
  expect(await admin.named('shippment_status', 'Berangkat')).toMatchObject({
    milestone: 'departed',
    name_indonesian: null,
  });
  expect(await admin.named('shippment_status', 'Arrived')).toMatchObject({ name_indonesian: 'Tiba' });
  expect(await admin.read('shippment_detail', { search: 'berlayar' })).toMatchObject([{ name: 'Sailed' }]);
  expect(await admin.named('port', 'Los Angeles')).toMatchObject({
    latitude: '33.740000',
    longitude: '-118.260000',
  });
  expect(await admin.read('transaction/show/1')).toMatchObject({
    arrived_on: '2026-01-20',
    closed_on: '2026-01-20',
  });
});
