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

/** The rows of every resource and its lists, without what any save changes: versions, authors, times and entry ids. */
export async function recordsOf(haluan) {
  const { tables } = haluan.records.reader;
  const others = tables.filter(({ name, owner }) => !owner && name !== 'shipment_tally' && name !== 'upload');
  const contents = await contentsOf(
    haluan,
    others.map(({ name }) => name),
  );
  for (const { name, owner } of tables.filter((table) => table.owner)) {
    const rows = contents[name].map(
      ({ version: _version, updated_at: _at, updated_by_id: _by, ...row }) => row,
    );
    contents[name] =
      owner.column === 'id'
        ? rows
        : rows.map(({ id: _id, ...row }) => row).sort((a, b) => a.owner_id - b.owner_id);
  }
  return contents;
}
