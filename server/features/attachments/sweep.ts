import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { sql } from 'kysely';
import { KEPT_DAYS } from '../../../contract/history';
import { DAY_MS, inDays } from '../../clock';
import type { Services } from '../feature';
import { DISCARDED, storedNamesOf } from '../../files/uploads';

const BATCH = 500;
/** DATA_DIR may be a folder that has a `tmp` of its own. */
const FORM_FOLDER = /^upload-[\da-f-]{36}$/;

/**
 * Removes uploads that were not attached within a day, and unreferenced ones that no restore can still need. Returns
 * whether there may be more.
 */
export async function sweepUploads({
  database,
  records: { reader },
  files,
}: Pick<Services, 'database' | 'records' | 'files'>): Promise<boolean> {
  const references = reader.tables.flatMap(({ name: table, columns }) =>
    columns
      .filter(({ upload }) => upload)
      .map(
        ({ name }) => sql`exists (select 1 from ${sql.id(table)} h where ${sql.id('h', name)} = upload.name)`,
      ),
  );
  const isUnreferenced = sql<boolean>`not (${sql.join([sql`false`, ...references], sql` or `)})`;
  const isOneOf = (uploads: readonly { id: number }[]) => {
    const ids = uploads.map(({ id }) => id);
    return reader.dialect.inList(sql`id`, ids);
  };
  // Checking every upload is slow, so it is done outside the write transaction, which rechecks only the few found.
  const orphans = await reader.slowDb
    .selectFrom('upload')
    .select('id')
    .where('attached', '=', 1)
    .where('loose_since', 'is', null)
    .where(isUnreferenced)
    .execute();

  await database.write(async (db) => {
    await db
      .updateTable('upload')
      .set({ loose_since: inDays(0) })
      .where(isOneOf(orphans))
      .where(isUnreferenced)
      .execute();
    const due = await db
      .selectFrom('upload')
      .select('id')
      .where('kind', '<>', DISCARDED)
      .where((eb) =>
        eb.or([
          eb('loose_since', '<', inDays(-KEPT_DAYS.deleted)),
          eb.and([eb('attached', '=', 0), eb('created_at', '<', inDays(-KEPT_DAYS.unattached))]),
        ]),
      )
      .where(isUnreferenced)
      .limit(BATCH)
      .execute();
    await db.updateTable('upload').set({ kind: DISCARDED }).where(isOneOf(due)).execute();
  });

  // A row goes only after its files, so that what a failure leaves behind is found again.
  const discarded = await reader.slowDb
    .selectFrom('upload')
    .selectAll()
    .where('kind', '=', DISCARDED)
    .limit(BATCH)
    .execute();
  for (const name of discarded.flatMap(storedNamesOf)) await files.remove(name);
  await database.write((db) => db.deleteFrom('upload').where(isOneOf(discarded)).execute());
  return discarded.length === BATCH;
}

/** Removes what a killed process was receiving. */
export async function removeLeftOvers(tempDir: string): Promise<void> {
  for (const name of await readdir(tempDir).catch(() => [])) {
    if (!FORM_FOLDER.test(name)) continue;
    const path = join(tempDir, name);
    const { mtimeMs = Infinity } = await stat(path).catch(() => ({ mtimeMs: undefined }));
    if (mtimeMs < Date.now() - DAY_MS) await rm(path, { recursive: true, force: true });
  }
}
