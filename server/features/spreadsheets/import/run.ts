import type { ImportChange } from '../../../../contract/calls/spreadsheets';
import type { Language } from '../../../../contract/label';
import type { Values } from '../../../../resources/define/fields/field-type';
import type { Resource } from '../../../../resources/define/resource';
import { untypedTables } from '../../../db/database';
import type { Writer } from '../../../records/core/reader';
import type { ChangeLog } from './change-log';
import type { Entry } from './entries';
import { Findings } from './findings';
import { Ambiguous } from './name-index';
import { loadNames, type Missing, type FindName, type NameMatch, type Referring } from './names';
import type { Source } from './sources';

/** What is to be imported, and how. */
export interface Plan {
  resource: Resource;
  sources: readonly Source[];
  language: Language;
  createMissing: boolean;
  /** Hidden rows were left out, so a record may have only some of its rows. */
  omitsRows: boolean;
  /**
   * `match` compares rows with stored records. For somebody who may not view records, `skip` only leaves out the rows
   * that are already stored, and `ignore` treats every row as new.
   */
  stored: 'match' | 'skip' | 'ignore';
}

/** One attempt to store a file's rows. */
export interface Run extends Plan {
  writer: Writer;
  findings: Findings;
  /** Records with a higher id were made by this run, and no row matches them. */
  lastId: number;
  findName: FindName;
  /** Finds the record that a row names in a reference column. `stored` supplies the parent if the row has none. */
  find(name: string, values: Values, stored?: Values): NameMatch;
  /** The unknown names that rows needed, by column. */
  missing: Map<Source, Set<Missing>>;
  /** The old and new values of the stored records, for the report. `count` includes those past the list's limit. */
  changes: { list: ImportChange[]; count: number };
  /** What an undo needs. */
  log: ChangeLog;
}

export async function startRun(
  writer: Writer,
  plan: Plan,
  entries: readonly Entry[],
  log: ChangeLog,
): Promise<Run> {
  const fields = new Map<string, Referring>();
  for (const { column } of plan.sources)
    if ('target' in column.valueField) fields.set(column.name, column.valueField);
  const namesIn = (name: string) =>
    new Set(entries.flatMap(({ values }) => values[name]).filter((value) => typeof value === 'string'));
  const wanted = new Map<Referring, Set<string>>();
  // Two columns may share one declaration.
  for (const [name, field] of fields)
    wanted.set(field, new Set([...(wanted.get(field) ?? []), ...namesIn(name)]));
  const findName = await loadNames(writer, wanted);

  function find(name: string, values: Values, stored?: Values): NameMatch {
    const field = fields.get(name);
    if (!field) throw new Error(`No column refers to anything as "${name}".`);
    const within = 'within' in field ? field.within : undefined;
    const parent =
      within && (typeof values[within] === 'string' ? find(within, values) : Number(stored?.[within]));
    return parent instanceof Ambiguous ? parent : findName(field, String(values[name]), parent || undefined);
  }

  const ids = untypedTables(writer.db).selectFrom(plan.resource.table).select('id');
  const last = await ids.orderBy('id', 'desc').limit(1).executeTakeFirst();
  const lastId = Number(last?.id ?? 0);
  const changes = { list: [], count: 0 };
  return {
    ...plan,
    writer,
    findings: new Findings(),
    lastId,
    findName,
    find,
    missing: new Map(),
    changes,
    log,
  };
}
