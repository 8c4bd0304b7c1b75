import { hash } from 'node:crypto';
import type { ImportOptions } from '../../../../contract/calls/spreadsheets';
import { fold } from '../../../../contract/folding';
import type { Resource } from '../../../../resources/define/resource';
import { defineTable, type TableTypes } from '../../../db/define-table';
import type { Db } from '../../../db/database';
import type { Column } from '../cells/columns';
import type { HeadingMatcher } from './headings';
import { columnNamed } from './sources';

/** Keeps the mapping of each import, for the next file that has the same headings. */

export const MAPPING_TABLES = {
  import_mapping: defineTable(
    {
      resource: { type: 'text', notNull: true },
      headings_hash: { type: 'text', notNull: true },
      /** The option `mapping`, as JSON. */
      mapping: { type: 'text', notNull: true },
    },
    [{ columns: ['resource', 'headings_hash'], unique: true }],
  ),
};

export type Mapping = NonNullable<ImportOptions['mapping']>;

/** Of each resource, only so many mappings are used, the latest ones. */
const MOST = 100;

const mappings = (db: Db) => db.withTables<TableTypes<typeof MAPPING_TABLES>>();

/** The order and the case of the headings do not count, and nor do columns without one, which are known by their letter. */
export function hashOfHeadings(headings: readonly string[]): string {
  const named = headings.filter((heading) => !/^\([A-Z]+\)$/.test(heading));
  return hash('sha256', JSON.stringify(named.map(fold).sort()));
}

/** Returns a resource's mappings by the hash of their headings. */
export async function readMappings(db: Db, { table }: Resource): Promise<Map<string, Mapping>> {
  const rows = await mappings(db)
    .selectFrom('import_mapping')
    .selectAll()
    .where('resource', '=', table)
    .orderBy('id', 'desc')
    .limit(MOST)
    .execute();
  return new Map(rows.map(({ headings_hash, mapping }) => [headings_hash, JSON.parse(mapping)]));
}

/** An empty mapping forgets the earlier one. A field that got one value for all rows did so for that file only. */
export async function rememberMapping(
  db: Db,
  { table }: Resource,
  headings: readonly string[],
  { mapping, defaults = {} }: ImportOptions,
): Promise<void> {
  if (!mapping) return;
  const key = { resource: table, headings_hash: hashOfHeadings(headings) };
  await mappings(db)
    .deleteFrom('import_mapping')
    .where((eb) => eb.and(key))
    .execute();
  const lasting = Object.entries(mapping).filter(([name, heading]) => heading || !(name in defaults));
  if (lasting.length > 0)
    await mappings(db)
      .insertInto('import_mapping')
      .values({ ...key, mapping: JSON.stringify(Object.fromEntries(lasting)) })
      .execute();
}

/** Leaves out of a remembered mapping the fields that the schema has lost since, and the columns that this file lacks. */
export function stillUsable(
  mapping: Mapping | undefined,
  matcher: HeadingMatcher,
  columns: readonly Column[],
  headings: readonly string[],
) {
  const usable = Object.entries(mapping ?? {}).flatMap(([name, mapped]) => {
    const column = columnNamed(name, columns, matcher);
    const heading = mapped && headings.find((each) => fold(each) === fold(mapped));
    return column && heading !== undefined ? [[column.name, heading] as const] : [];
  });
  return usable.length > 0 ? Object.fromEntries(usable) : undefined;
}
