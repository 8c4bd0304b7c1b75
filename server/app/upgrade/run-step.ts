import { DEFAULT_TIME_ZONE } from '../../../contract/instant';
import { say } from '../../../i18n/server/say';
import { parseField } from '../../../resources/define/fields';
import { Invalid } from '../../../resources/define/fields/field-type';
import { carriedKey } from '../../../resources/define/fields/reference';
import { serverPart } from '../../records/fields';
import { encodeCells } from '../../records/fields/cells';
import { renameInHistory } from '../../records/history';
import { StartupError } from '../../refusal';
import { untypedTables } from '../../db/database';
import { deleteFromLedger, writeLedger } from '../../db/ledger';
import { internalName } from '../../db/table-spec';
import { addColumn, dropIndex, isOurIndex, readColumn, type Connection } from '../../db/upgrade/ddl';
import type { Step } from '../../db/upgrade/steps';

/**
 * Runs one upgrade step. A step acts only on what is stored, so it copes with a column or table that a skipped release
 * never added.
 */
export async function runStep(target: Connection, step: Step): Promise<void> {
  if ('run' in step) return step.run(target.db);
  if ('addField' in step) return addField(target, step.addField);
  if ('renameField' in step) return renameField(target, step.renameField);
  if ('removeField' in step) return removeField(target, step.removeField);
  if ('changeType' in step) return changeType(target, step.id, step.changeType);
  if ('removeResource' in step) return dropTables(target, step.removeResource);

  const { from, to } = step.renameResource;
  await renameTables(target, from, to);
  await target.db.updateTable('audit').set({ resource: to }).where('resource', '=', from).execute();
}

type Details<Kind extends string> = Extract<Step, Record<Kind, unknown>>[Kind];

/** Adds a field early, for a later step that has to fill it. Start-up would add the field only after all steps. */
async function addField(target: Connection, { resource, field, as }: Details<'addField'>) {
  const hasTable = (await tablesOf(target, resource)).includes(resource);
  if (!hasTable || (await storedColumnsOf(target, resource, field)).length > 0) return;
  for (const column of serverPart(as).columns(field, as, (name) => name))
    await addColumn(target, resource, column);
}

async function renameField(target: Connection, { resource, from, to }: Details<'renameField'>) {
  const isReference = (await target.dialect.storedColumns(target.db)).some(
    (column) => column.table === resource && column.name === from && column.target !== null,
  );
  for (const column of await storedColumnsOf(target, resource, from)) {
    await target.db.schema
      .alterTable(resource)
      .renameColumn(column, to + column.slice(from.length))
      .execute();
  }
  await renameTables(target, internalName(resource, from), internalName(resource, to));
  await renameInHistory(target.db, resource, from, to);
  if (isReference)
    await renameInHistory(target.db, resource, carriedKey(from, 'name'), carriedKey(to, 'name'));
}

async function removeField(target: Connection, { resource, field }: Details<'removeField'>) {
  const columns = await storedColumnsOf(target, resource, field);
  // SQLite cannot drop an indexed column. The indexes that are still wanted come back after the steps.
  for (const { table, name } of await target.dialect.storedIndexes(target.db)) {
    if (columns.length > 0 && table === resource && isOurIndex(name)) await dropIndex(target, name);
  }
  for (const column of columns) await target.db.schema.alterTable(resource).dropColumn(column).execute();
  await dropTables(target, internalName(resource, field));
}

async function changeType(
  target: Connection,
  stepId: string,
  { resource, field, to, convert }: Details<'changeType'>,
) {
  if (!(await storedColumnsOf(target, resource, field)).includes(field)) return;
  const old = await readColumn(target.db, resource, field);
  await removeField(target, { resource, field });
  const columns = serverPart(to).columns(field, to, (name) => name);
  for (const column of columns) await addColumn(target, resource, column);

  for (const { id, cell } of old) {
    const value = parseField(to, convert(cell), { timeZone: DEFAULT_TIME_ZONE });
    if (value instanceof Invalid) {
      const reason = value.problems.map(({ phrase }) => say(phrase)).join(' ');
      throw new StartupError(`The step "${stepId}" cannot convert row ${id} of "${resource}": ${reason}`);
    }
    const cells = encodeCells(columns, { [field]: value });
    await untypedTables(target.db).updateTable(resource).set(cells).where('id', '=', id).execute();
  }
}

async function renameTables(target: Connection, from: string, to: string) {
  for (const table of await tablesOf(target, from)) {
    const renamed = to + table.slice(from.length);
    await target.db.schema.alterTable(table).renameTo(renamed).execute();
    await deleteFromLedger(target.db, 'table', table);
    await writeLedger(target.db, 'table', renamed);
  }
}

async function dropTables(target: Connection, name: string) {
  for (const table of await tablesOf(target, name)) {
    await target.db.schema.dropTable(table).execute();
    await deleteFromLedger(target.db, 'table', table);
  }
}

/** Returns a field's own column and the columns derived from it, such as `name__folded`. */
async function storedColumnsOf({ db, dialect }: Connection, table: string, field: string): Promise<string[]> {
  const stored = await dialect.storedColumns(db);
  return stored
    .filter((column) => column.table === table && isOrBelongsTo(column.name, field))
    .map(({ name }) => name);
}

/** Returns the tables that belong to a table, such as `role__permissions`, and then the table itself. */
async function tablesOf({ db, dialect }: Connection, name: string): Promise<string[]> {
  const tables = new Set((await dialect.storedColumns(db)).map(({ table }) => table));
  return [...tables].filter((table) => isOrBelongsTo(table, name)).sort((a, b) => b.length - a.length);
}

function isOrBelongsTo(name: string, owner: string): boolean {
  return name === owner || name.startsWith(internalName(owner, ''));
}
