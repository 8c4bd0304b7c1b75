import { labelText } from '../../../../contract/label';
import type { Phrase } from '../../../../i18n/server/phrase';
import { Invalid, type Values } from '../../../../resources/define/fields/field-type';
import type { Row } from '../../../../resources/define/row';
import type { Entry } from './entries';
import { Ambiguous, Missing } from './names';
import { keyText, naturalKeysOf } from './natural-keys';
import type { Run } from './run';

/** A natural key with its values. The first field may have several, as invoices do, of which any is enough. */
export interface Key {
  names: readonly string[];
  leads: string[];
  /** For each other field. Undefined where the file has no column for it, and any value will do. */
  rest: (string | undefined)[];
}

/** The rows of a file that are one record. They are stored or skipped together. */
export class Group {
  readonly entries: [Entry, ...Entry[]];
  stored?: Row;
  /** It was found by its id, so the row is the whole record: an empty cell empties its field. */
  isWhole = false;
  /** What differs from the stored record, or all of a new one. */
  input: Values = {};
  /** The record's, once it is stored. */
  id?: number;
  outcome: 'created' | 'updated' | 'unchanged' | 'invalid' = 'unchanged';

  constructor(
    readonly run: Run,
    entry: Entry,
    readonly key: Key | 'unreadable' | undefined,
  ) {
    this.entries = [entry];
  }

  fail(name: string | null, phrase: Phrase, entry = this.entries[0]): void {
    this.outcome = 'invalid';
    this.run.findings.fail(entry.line.number, this.headingOf(name), phrase);
  }

  warn(name: string | null, phrase: Phrase, entry = this.entries[0]): void {
    this.run.findings.warn(entry.line.number, this.headingOf(name), phrase);
  }

  private headingOf(name: string | null): string | null {
    const source = this.run.sources.find(({ column }) => column.name === name);
    return source?.heading ?? (source ? labelText(source.column.label, this.run.language) : null);
  }
}

export const hasNoErrors = ({ outcome }: Group) => outcome !== 'invalid';

/** Rows with one id, or else one key, become one group. */
export function groupEntries(run: Run, entries: readonly Entry[]): Group[] {
  const [groups, byToken] = [new Map<Group, string[]>(), new Map<string, Group>()];
  for (const entry of entries) {
    const key = keyOf(run, entry, naturalKeysOf(run.resource));
    const tokens =
      entry.id !== undefined
        ? [`id ${entry.id}`]
        : typeof key === 'object'
          ? key.leads.map((lead) => JSON.stringify([key.names[0], lead, key.rest]))
          : [];

    // A row with two invoices joins the groups of both.
    const own = new Group(run, entry, key);
    const earlier = new Set(tokens.flatMap((token) => byToken.get(token) ?? []));
    const [group = own, ...joined] = [...earlier, own].sort(
      (a, b) => a.entries[0].line.number - b.entries[0].line.number,
    );
    const all = [...(groups.get(group) ?? []), ...tokens];
    for (const other of joined) {
      group.entries.push(...other.entries);
      if (typeof other.key === 'object' && typeof group.key === 'object') {
        group.key.leads = [...new Set([...group.key.leads, ...other.key.leads])];
      }
      all.push(...(groups.get(other) ?? []));
      groups.delete(other);
    }
    groups.set(group, [...new Set(all)]);
    for (const token of all) byToken.set(token, group);
  }
  return [...groups.keys()];
}

/** The first of some keys that a row has. */
export function keyOf(run: Run, { values }: Entry, keys: readonly (readonly string[])[]): Group['key'] {
  function textsOf(name: string): string[] | Invalid | undefined {
    const column = run.sources.find((source) => source.column.name === name)?.column;
    const value = values[name];
    if (!column) return undefined;
    if (value instanceof Invalid) return value;
    if (!('target' in column.field) || value === null) {
      return [value]
        .flat()
        .map((each) => keyText(column.valueField, each))
        .filter(Boolean);
    }
    const found = run.find(name, values);
    if (found instanceof Ambiguous) return new Invalid([]);
    return [found instanceof Missing ? found.token : String(found)];
  }

  for (const names of keys) {
    const [leads, ...rest] = names.map(textsOf);
    if (leads === undefined || (Array.isArray(leads) && leads.length === 0)) continue;
    if (leads instanceof Invalid || rest.some((texts) => texts instanceof Invalid)) return 'unreadable';
    return { names, leads, rest: rest.map((texts) => (Array.isArray(texts) ? (texts[0] ?? '') : undefined)) };
  }
  return undefined;
}
