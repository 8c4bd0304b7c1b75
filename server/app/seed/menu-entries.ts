import menu from '../../../resources/access/menu';
import { deleteFromLedger, writeLedger } from '../../db/ledger';
import { accountTables } from '../../features/accounts/tables';
import type { Writer } from '../../records/core/reader';
import { deleteRecords } from '../../records/delete';
import { readRow } from '../../records/read';

const versionKey = (id: number) => `${menu.table} version ${id}`;

/**
 * Returns the seeded menu entries that only start-up has saved, each with its key in the ledger. A command's save has no
 * author either, so they are told by their version.
 */
export async function untouchedMenuEntries({ db }: Writer, seeded: ReadonlyMap<string, number | null>) {
  const rows = await accountTables(db).selectFrom('menu').select(['id', 'url', 'version']).execute();
  const untouched = rows.filter(({ id, version }) => version === (seeded.get(versionKey(id)) ?? 1));
  return [...seeded].flatMap(([key, id]) => {
    const row = key.startsWith(`${menu.table}:`) && untouched.find((each) => each.id === id);
    return row ? { ...row, key } : [];
  });
}

/** Notes the version of an entry that start-up has just saved, so that it still counts as untouched. */
export async function keepUntouched(writer: Writer, entry: { id: number; version: number }): Promise<void> {
  const { version } = await readRow(writer, menu, entry.id);
  if (version !== entry.version) await writeLedger(writer.db, 'seed', versionKey(entry.id), version);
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
