import { buffer } from 'node:stream/consumers';
import { sql } from 'kysely';

/** Every row of every table, and the bytes of every upload. */
export async function contentsOf({ database, records, files }, except = ['ledger']) {
  const contents = { files: {} };
  for (const { name } of records.reader.tables.filter((table) => !except.includes(table.name))) {
    // A tally is built again after a restore, under other ids.
    const query =
      name === 'shipment_tally'
        ? sql`select month, status_id, is_publish, total from shipment_tally where total > 0 order by 1, 2, 3`
        : sql`select * from ${sql.id(name)} order by id`;
    contents[name] = (await query.execute(database.db)).rows;
  }
  for (const { name } of contents.upload)
    contents.files[name] = (await buffer(await files.read(name))).toString('base64');
  return contents;
}
