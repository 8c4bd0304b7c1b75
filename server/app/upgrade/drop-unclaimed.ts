import { readLedger } from '../../db/ledger';
import type { TableSpec } from '../../db/table-spec';
import type { Connection } from '../../db/upgrade/ddl';
import { describeType } from '../../db/upgrade/plan';
import { runStep } from './run-step';

/**
 * Drops, with their data, the tables and columns that no schema claims and the columns whose type has changed. Returns
 * their names. It takes the place of written steps for the data of `npm run dev`, and no other command calls it.
 */
export async function dropUnclaimed(target: Connection, tables: readonly TableSpec[]): Promise<string[]> {
  const { db, dialect } = target;
  const ours = await readLedger(db, 'table');
  const dropped = new Set<string>();

  for (const column of await dialect.storedColumns(db)) {
    const table = tables.find(({ name }) => name === column.table);
    const spec = table?.columns.find(({ name }) => name === column.name);
    const isClaimed =
      spec &&
      describeType(dialect.types[spec.type], spec.target) === describeType(column.type, column.target);
    if (!table || isClaimed || column.name === 'id') continue;
    await runStep(target, { id: 'drop', removeField: { resource: table.name, field: column.name } });
    if (!column.name.includes('__')) dropped.add(`${table.name}.${column.name}`);
  }

  for (const name of ours.keys()) {
    if (tables.some((table) => table.name === name)) continue;
    await runStep(target, { id: 'drop', removeResource: name });
    // If the resource comes back, it gets its starter records again, and its new ids have no history.
    await db.deleteFrom('ledger').where('kind', '=', 'seed').where('key', 'like', `${name}:%`).execute();
    await db.deleteFrom('audit').where('resource', '=', name).execute();
    dropped.add(name);
  }
  // Start-up builds the search indexes again, without what was dropped.
  await db.deleteFrom('ledger').where('kind', '=', 'derived').execute();
  return [...dropped];
}
