import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';
import type { Cell } from '../../db/database';
import { insertRows } from '../../db/insert-rows';
import { readLedger } from '../../db/ledger';
import { createTable, type Connection } from '../../db/upgrade/ddl';
import { StartupError } from '../../refusal';
import type { Services } from '../feature';
import type { Archive } from './archive';

/**
 * Restores the database from an archive, in one transaction. Tables get the shape that they had when the archive
 * was written, and the next start upgrades them as it would have upgraded the original.
 */
export async function loadBackup(
  { database, files }: Pick<Services, 'database' | 'files'>,
  archive: Archive,
  force = false,
): Promise<void> {
  const { dialect } = database;
  const hasData = (await dialect.storedColumns(database.db)).some(({ table }) => table === 'ledger');
  if (hasData && !force) {
    throw new StartupError(
      'The database already holds data. Restore into an empty one, or stop the server and add --force to replace it.',
    );
  }
  // Files come first. Their names are unique, so they change nothing until the database refers to them.
  for (const { name } of archive.manifest.files)
    await files.put(name, await buffer(await archive.openUpload(name)));

  await database.changeSchema(async (db) => {
    const former = hasData ? [...(await readLedger(db, 'table')).keys()] : [];
    for (const name of former) await dialect.dropTable(db, name);
    await loadTables({ db, dialect }, archive);
    // A backup has no search indexes, so the next start has to build them.
    await db.deleteFrom('ledger').where('kind', '=', 'derived').execute();
  });
}

async function loadTables(target: Connection, archive: Archive): Promise<void> {
  const { db, dialect } = target;
  const { tables } = archive.manifest;

  for (const { name, columns, last_id } of tables) {
    const withoutReferences = columns.map((column) => ({ ...column, target: undefined }));
    await createTable(target, name, dialect.checksReferencesAtOnce ? withoutReferences : columns);
    const keys = ['id', ...columns.map((column) => column.name)];
    const toRow = (values: Cell[]) =>
      Object.fromEntries(keys.map((key, index) => [key, values[index] ?? null]));
    let rest = '';
    for await (const chunk of (await archive.openTable(name)).setEncoding('utf8')) {
      const lines = (rest + chunk).split('\n');
      rest = lines.pop() ?? '';
      const rows = lines.map((line) => toRow(JSON.parse(line)));
      await insertRows(target, name, rows);
    }
    await dialect.setLastId(db, name, last_id);
  }

  for (const { name, columns } of dialect.checksReferencesAtOnce ? tables : []) {
    for (const { name: column, target: referred, cascade } of columns) {
      if (!referred) continue;
      await sql`alter table ${sql.id(name)} add foreign key (${sql.id(column)})
        references ${sql.id(referred)} (id) ${sql.raw(cascade ? 'on delete cascade' : '')}`.execute(db);
    }
  }
}
