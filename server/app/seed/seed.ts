import { isObject } from '../../../contract/envelope';
import { say } from '../../../i18n/server/say';
import menu from '../../../resources/access/menu';
import { sharedPart, type Fields } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { SYSTEM } from '../../records/core/actor';
import { ensureLinkSecret } from '../../http/link-keys';
import { readLedger, writeLedger } from '../../db/ledger';
import type { FileStore } from '../../files/file-store';
import type { Log } from '../../log';
import { listIds } from '../../records/list';
import { equalityFilters } from '../../records/selection';
import type { Records } from '../../records/records';
import type { OnProgress, Writer } from '../../records/core/reader';
import { saveRecord, type Draft } from '../../records/save';
import { ensureSearchIndexes } from '../../records/search-index';
import { ensureTitles } from '../../records/titles';
import { InvalidRecords, StartupError } from '../../refusal';
import { storeArtwork } from './artwork';
import { keepUntouched, removeMenuEntry, untouchedMenuEntries } from './menu-entries';
import { starterRecords, type Starter } from './starters';

const ledgerKey = (table: string, key: string) => `${table}:${key}`;

/**
 * Gives a database what it lacks at start-up: the secret for links, search indexes, derived data, and the starter records
 * that the schemas list, such as ports and menus. The `ledger` table remembers which starters were created, so a record
 * that staff rename or delete stays so. A menu entry that they have never saved follows its schema, and goes with it.
 */
export async function seed(
  records: Records,
  files: FileStore,
  log: Log,
  onProgress?: OnProgress,
): Promise<void> {
  const { catalogue } = records.reader;
  const starters = new Map(
    starterRecords(catalogue).map((starter) => [ledgerKey(starter.resource.table, starter.key), starter]),
  );

  await records.write(SYSTEM, async (writer) => {
    writer.onProgress = onProgress;
    await ensureLinkSecret(writer.db);
    await ensureSearchIndexes(writer);
    for (const { name } of writer.tables) {
      for (const rules of writer.rulesFor(name)) await rules.ensureDerived?.(writer);
    }
    await ensureTitles(writer);
    const seeded = await readLedger(writer.db, 'seed');

    /** Returns the id of a starter's record, and creates the record if it was never seeded. Null means it is gone. */
    async function ensureStarter(key: string): Promise<number | null> {
      const starter = starters.get(key);
      if (!starter)
        throw new StartupError(`A starter record refers to "${key}", which is no starter record.`);
      if (seeded.has(key)) return findRecordId(writer, starter, { id: seeded.get(key) ?? 0 });

      const input = await starterInput(starter.resource.fields, starter.values);
      const id = await saveStarter(writer, starter, { input }, log);
      seeded.set(key, id);
      await writeLedger(writer.db, 'seed', key, id);
      return id;
    }

    /** Returns a starter's values, with ids in place of other starters' keys and uploads in place of artwork names. */
    async function starterInput(fields: Fields, values: Values): Promise<Values> {
      const input = { ...values };
      for (const [name, field] of Object.entries(fields)) {
        if ('fields' in field && Array.isArray(values[name])) {
          const entries = [];
          for (const entry of values[name])
            entries.push(isObject(entry) ? await starterInput(field.fields, entry) : entry);
          input[name] = entries;
        }
        if (sharedPart(field).multipart && values[name])
          input[name] = await storeArtwork(writer, files, String(values[name]));
        if (!('target' in field) || (values[name] ?? null) === null) continue;
        const ids = [];
        for (const key of [values[name]].flat())
          ids.push(await ensureStarter(ledgerKey(catalogue.get(field.target).table, String(key))));
        input[name] = Array.isArray(values[name]) ? ids.filter((id) => id !== null) : ids[0];
      }
      return input;
    }

    for (const key of starters.keys()) if (!seeded.has(key)) await ensureStarter(key);

    for (const entry of await untouchedMenuEntries(writer, seeded)) {
      const { id, key, url } = entry;
      const starter = starters.get(key);
      if (starter) {
        const input = await starterInput(menu.fields, starter.values);
        await saveStarter(writer, starter, { id, input }, log);
        await keepUntouched(writer, entry);
      } else if (url) await removeMenuEntry(writer, id, key);
    }
  });
}

/** Saves a starter record. If staff already have a record with the same unique text, that record is used instead. */
async function saveStarter(writer: Writer, starter: Starter, draft: Draft, log: Log): Promise<number | null> {
  try {
    return await saveRecord(writer, starter.resource, draft);
  } catch (error) {
    if (!(error instanceof InvalidRecords)) throw error;
    const problems = Object.entries(error.problems[0] ?? {});
    const [taken] = problems.find(([, { key }]) => key === 'taken') ?? [];
    if (taken) return findRecordId(writer, starter, { [taken]: String(draft.input[taken]) });
    const reasons = problems.map(([, problem]) => say(problem));
    log.warn({ resource: starter.resource.name, key: starter.key, reasons }, 'Left out a starter record');
    return null;
  }
}

async function findRecordId(writer: Writer, { resource }: Starter, values: Record<string, string | number>) {
  const [id] = await listIds(writer, resource, { filters: equalityFilters(values), sort: [], limit: 1 });
  return id ?? null;
}
