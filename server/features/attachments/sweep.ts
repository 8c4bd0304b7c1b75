import { sql } from 'kysely';
import { KEPT_DAYS } from '../../../contract/history';
import { inDays } from '../../clock';
import type { Services } from '../feature';
import { storedNamesOf } from '../../files/uploads';

const BATCH = 500;

/**
 * Removes uploads that were never attached after a day, and those that nothing refers to once no restore can need them.
 * Says whether there may be more.
 */
export async function sweepUploads({
  database,
  records: { reader },
  files,
}: Pick<Services, 'database' | 'records' | 'files'>): Promise<boolean> {
  const holders = reader.tables.flatMap(({ name, columns }) =>
    columns
      .filter(({ upload }) => upload)
      .map(
        (column) =>
          sql`exists (select 1 from ${sql.id(name)} h where ${sql.id('h', column.name)} = upload.name)`,
      ),
  );
  const isHeld = sql<boolean>`(${sql.join([sql`false`, ...holders], sql` or `)})`;
  // Looking at every upload is slow, so it is done before the turn to write, and asked again of the few that it finds.
  const loose = await reader.slowDb
    .selectFrom('upload')
    .select('id')
    .where('attached', '=', 1)
    .where('loose_since', 'is', null)
    .where(sql<boolean>`not ${isHeld}`)
    .execute();

  const swept = await database.write(async (db) => {
    const unheld = sql<boolean>`not ${isHeld}`;
    await db
      .updateTable('upload')
      .set({ loose_since: inDays(0) })
      .where(
        reader.dialect.inList(
          sql`id`,
          loose.map(({ id }) => id),
        ),
      )
      .where(unheld)
      .execute();
    const due = await db
      .selectFrom('upload')
      .selectAll()
      .where((is) =>
        is.or([
          is('loose_since', '<', inDays(-KEPT_DAYS.deleted)),
          is.and([is('attached', '=', 0), is('created_at', '<', inDays(-KEPT_DAYS.unattached))]),
        ]),
      )
      .where(unheld)
      .limit(BATCH)
      .execute();
    await db
      .deleteFrom('upload')
      .where(
        reader.dialect.inList(
          sql`id`,
          due.map(({ id }) => id),
        ),
      )
      .execute();
    return due;
  });

  for (const name of swept.flatMap(storedNamesOf)) await files.remove(name);
  return swept.length === BATCH;
}
