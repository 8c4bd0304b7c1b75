import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { Deadline } from '../deadline';
import { POSTGRES, sharedServer } from '../testing/test-server';
import { appendRows } from './insert-rows';
import { preparedSql } from './kysely-over';
import { readLedger } from './ledger';

const server = sharedServer();

function append(db, ...keys) {
  const { dialect } = server.haluan.database;
  return appendRows(
    { db, dialect },
    'ledger',
    keys.map((key) => ({ kind: 'derived', key })),
  );
}

const isStored = async (key) => (await readLedger(server.haluan.database.db, 'derived')).has(key);

test.each([
  ['the commit', async () => undefined],
  ['a read', (db) => readLedger(db, 'derived')],
  ['another change', (db) => append(db, 'later')],
])(
  'a change that fails before %s fails its write with its own error, and nothing is stored',
  async (_next, next) => {
    const writing = server.haluan.database.write(async (db) => {
      await append(db, 'first');
      await append(db, 'twice', 'twice');
      await next(db);
    });
    await expect(writing).rejects.toThrow(/unique/i);
    expect([await isStored('first'), await isStored('later')]).toEqual([false, false]);
  },
);

test('a write reads its own changes, however many, and they are stored when it ends', async () => {
  const { write } = server.haluan.database;
  const keys = Array.from({ length: 150 }, (_, at) => `key ${at}`);
  const seen = await write(async (db) => {
    for (const key of keys) await append(db, key);
    return [...(await readLedger(db, 'derived')).keys()];
  });
  expect(seen).toEqual(expect.arrayContaining(keys));
  expect(await isStored('key 149')).toBe(true);
});

test.runIf(POSTGRES)('a write that hides a failed statement is not reported as stored', async () => {
  const writing = server.haluan.database.write(async (db) => {
    await append(db, 'hidden', 'hidden');
    await readLedger(db, 'derived').catch(() => undefined);
  });
  await expect(writing).rejects.toThrow('rolled back');
});

test('a savepoint undoes a failed change, and the write goes on', async () => {
  await server.haluan.database.write(async (db) => {
    await sql`savepoint attempt`.execute(db);
    await append(db, 'undone', 'undone')
      .then(() => readLedger(db, 'derived'))
      .catch(() => sql`rollback to savepoint attempt`.execute(db));
    await append(db, 'kept');
  });
  expect([await isStored('undone'), await isStored('kept')]).toEqual([false, true]);
});

test.runIf(POSTGRES)('each change that is sent ahead has its own time for an answer', async () => {
  const slow = (key) =>
    preparedSql("insert into ledger (kind, key) select 'derived', $1 from pg_sleep(0.2)", [key]);
  await new Deadline(60_000, { answerMs: 2_000 }).run(() =>
    server.haluan.database.write(async (db) => {
      for (let at = 0; at < 15; at++) await db.executeQuery(slow(`slow ${at}`));
    }),
  );
  expect(await isStored('slow 14')).toBe(true);
});

test("the data's version changes with a commit", async () => {
  const { db, dialect, write } = server.haluan.database;
  let during;
  await write(async (transaction) => {
    await append(transaction, 'version');
    await readLedger(transaction, 'derived');
    during = await dialect.dataVersion(db);
  });
  expect(await dialect.dataVersion(db)).not.toBe(during);
});
