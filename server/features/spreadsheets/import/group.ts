import { displayId } from '../../../../contract/display-id';
import { labelText } from '../../../../contract/label';
import { LIMITS } from '../../../../contract/limits';
import type { Phrase } from '../../../../i18n/server/phrase';
import { Invalid, type Values } from '../../../../resources/define/fields/field-type';
import { naturalKeysOf } from '../../../../resources/define/resource';
import type { Row } from '../../../../resources/define/row';
import type { Column } from '../cells/columns';
import type { Entry } from './entries';
import { Ambiguous } from './name-index';
import { Missing } from './names';
import { keyText } from './natural-keys';
import type { Run } from './run';

/** A natural key with its values. The first field may have several, as invoices do, and any one of them can match. */
export interface Key {
  names: readonly string[];
  firstValues: string[];
  /** One value for each other field. Undefined means that the file has no such column, so any value matches. */
  rest: (string | undefined)[];
}

/**
 * One record of an import. A file may spread it over several rows, such as one for each invoice. Those rows are its
 * `entries`, and they are stored or skipped together.
 */
export class Group {
  readonly entries: [Entry, ...Entry[]];
  stored?: Row;
  /** A row that was found by its id describes the whole record, so an empty cell clears its field. */
  isFoundById = false;
  /** The stored record lacked the row's key, such as a B/L that was not known yet, and gets it now. */
  addsKey = false;
  /** The record has changed since the row was exported, but only by this user's import of that same export. */
  isOwnCorrection = false;
  /** The values that differ from the stored record, or all values of a new record. */
  input: Values = {};
  /** The record's id, once the record is stored. */
  id?: number;
  outcome: 'created' | 'updated' | 'unchanged' | 'invalid' = 'unchanged';

  constructor(
    readonly run: Run,
    entry: Entry,
    /** `unreadable` means that a key's cell is invalid or ambiguous, and undefined that the row has no key. */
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

  /** Lists a value of the stored record that the import changes, for the preview. */
  noteChange({ name, label }: Pick<Column, 'name' | 'label'>, from: string | null, to: string | null): void {
    const { changes, resource, language } = this.run;
    if (++changes.count > LIMITS.importChanges) return;
    const record = displayId(resource.idPrefix, this.id ?? 0);
    changes.list.push({
      row: this.entries[0].line.number,
      record,
      field: name,
      label: labelText(label, language),
      from,
      to,
    });
  }

  private headingOf(name: string | null): string | null {
    const source = this.run.sources.find(({ column }) => column.name === name);
    return source?.heading ?? (source ? labelText(source.column.label, this.run.language) : null);
  }
}

export const hasNoErrors = ({ outcome }: Group) => outcome !== 'invalid';

export const countOutcome = (groups: readonly Group[], wanted: Group['outcome']) =>
  groups.filter(({ outcome }) => outcome === wanted).length;

/** Groups the rows that have the same id, or else the same natural key, with the rows that continue them. */
export function groupEntries(run: Run, entries: readonly Entry[]): Group[] {
  // A token is an id or a key's value as text. Rows that share one belong to the same record.
  const groups = new Map<Group, string[]>();
  const byToken = new Map<string, Group>();
  const heads = new Set(entries.map(({ head }) => head));
  for (const entry of entries) {
    const key = firstFilledKey(run, entry, naturalKeysOf(run.resource));
    const keyTokens =
      typeof key === 'object'
        ? key.firstValues.map((value) => JSON.stringify([key.names[0], value, key.rest]))
        : [];
    const head = entry.head ?? entry;
    const tokens = head.id === undefined ? keyTokens : [`id ${head.id}`];
    if (heads.has(head)) tokens.push(`row ${head.line.number}`);

    // A row with two invoices joins the groups of both.
    const newGroup = new Group(run, entry, key);
    const earlier = new Set(tokens.flatMap((token) => byToken.get(token) ?? []));
    const [group = newGroup, ...joined] = [...earlier, newGroup].sort(
      (a, b) => a.entries[0].line.number - b.entries[0].line.number,
    );
    const groupTokens = [...(groups.get(group) ?? []), ...tokens];
    for (const other of joined) {
      group.entries.push(...other.entries);
      if (
        typeof other.key === 'object' &&
        typeof group.key === 'object' &&
        other.key.names === group.key.names
      ) {
        group.key.firstValues = [...new Set([...group.key.firstValues, ...other.key.firstValues])];
      }
      groupTokens.push(...(groups.get(other) ?? []));
      groups.delete(other);
    }
    groups.set(group, [...new Set(groupTokens)]);
    for (const token of groupTokens) byToken.set(token, group);
  }
  return [...groups.keys()];
}

/** A row that continues another has that row's parties, for its own invoice to be a key. */
function valuesWithHead({ head, values }: Entry): Values {
  if (!head) return values;
  return {
    ...head.values,
    ...Object.fromEntries(Object.entries(values).filter(([, value]) => value !== null)),
  };
}

/** Returns the first of `keys` for which the row has a value. */
export function firstFilledKey(run: Run, entry: Entry, keys: readonly (readonly string[])[]): Group['key'] {
  const values = valuesWithHead(entry);
  function textsOf(name: string): string[] | Invalid | undefined {
    const column = run.sources.find((source) => source.column.name === name)?.column;
    const value = values[name];
    if (!column) return undefined;
    if (value instanceof Invalid) return value;
    if (!('target' in column.field) || value === null) {
      const texts = [value].flat().map((each) => keyText(column.valueField, each));
      return texts.filter(Boolean);
    }
    const found = run.find(name, values);
    // The cell's own error is reported later, so this one needs no message.
    if (found instanceof Ambiguous) return new Invalid([]);
    return [found instanceof Missing ? found.token : String(found)];
  }

  for (const names of keys) {
    const [firstValues, ...rest] = names.map(textsOf);
    if (firstValues === undefined || (Array.isArray(firstValues) && firstValues.length === 0)) continue;
    if (firstValues instanceof Invalid || rest.some((texts) => texts instanceof Invalid)) return 'unreadable';
    const otherValues = rest.map((texts) => (Array.isArray(texts) ? (texts[0] ?? '') : undefined));
    return { names, firstValues, rest: otherValues };
  }
  return undefined;
}
