import { sql } from 'kysely';
import menu from '../../../resources/access/menu';
import { deleteFromLedger } from '../../db/ledger';
import { accountTables } from '../../features/accounts/tables';
import type { Writer } from '../../records/core/reader';
import { deleteRecords } from '../../records/delete';

/** Returns the seeded menu entries that no user has saved, each with its key in the ledger. */
export async function untouchedMenuEntries({ db }: Writer, seeded: ReadonlyMap<string, number | null>) {
  const rows = await accountTables(db)
    .selectFrom('menu')
    .select(['id', 'url'])
    .where(sql<boolean>`updated_by_id is null`)
    .execute();
  return [...seeded].flatMap(([key, id]) => {
    const row = key.startsWith(`${menu.table}:`) && rows.find((each) => each.id === id);
    return row ? { ...row, key } : [];
  });
}

/** Removes the entry of a schema that is gone, unless staff have put others under it. It comes back with its schema. */
export async function removeMenuEntry(writer: Writer, id: number, key: string): Promise<void> {
  const child = await accountTables(writer.db)
    .selectFrom('menu')
    .select('id')
    .where('parent_id', '=', id)
    .executeTakeFirst();
  if (child) return;
  await deleteRecords(writer, menu, [id]);
  await deleteFromLedger(writer.db, 'seed', key);
}
