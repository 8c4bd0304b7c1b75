import { initialValue, sharedPart } from '../../../../resources/define/fields';
import type { ReferenceField } from '../../../../resources/define/fields/reference';
import type { ReferencesField } from '../../../../resources/define/fields/references';
import { joinLines } from '../../../../resources/define/fields/sheet-part';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import type { Reader } from '../../../records/core/reader';
import { memoised } from './memoised';
import { loadNameIndex, type Ambiguous, type NameIndex } from './name-index';
import { nameKey } from './name-keys';

export type Referring = ReferenceField | ReferencesField;

/** Alike names are searched for this many new names of a field. A file with more is filling an empty database. */
const MOST_COMPARED = 1_000;

/** A record that a file names and the database lacks. `id` is set if the import creates the record. */
export class Missing {
  id?: number;
  /** The stored names, and the file's earlier new names, that may have been meant. */
  alike: string[] = [];
  constructor(
    readonly target: Resource,
    readonly name: string,
    readonly parent: number | Missing | undefined,
    /** The token takes the place of the record's id in a natural key. */
    readonly token: string,
  ) {}
}

export type NameMatch = number | Missing | Ambiguous;

export type FindName = (field: Referring, name: string, parent?: number | Missing) => NameMatch;

/** Loads the records that references may name, and returns a lookup. `wanted` has the names to be looked up for each field. */
export async function loadNames(
  reader: Reader,
  wanted: ReadonlyMap<Referring, ReadonlySet<string>>,
): Promise<FindName> {
  const indexes = new Map<Referring, NameIndex>();
  for (const [field, names] of wanted)
    indexes.set(field, await loadNameIndex(reader, reader.catalogue.get(field.target), [...names]));
  const missing = new Map<string, Missing>();
  const keyOf = memoised(nameKey);
  const compared = new Map<Referring, number>();

  function addMissing(field: Referring, written: string, parent: Missing['parent'], token: string): Missing {
    const target = reader.catalogue.get(field.target);
    const title = fieldOf(target, target.title);
    const record = new Missing(target, 'multiline' in title ? written : joinLines(written), parent, token);
    missing.set(token, record);
    const count = compared.get(field) ?? 0;
    compared.set(field, count + 1);
    if (count >= MOST_COMPARED || 'lookup' in title) return record;
    const alike = indexes.get(field)?.alike('within' in field);
    const scope = parent instanceof Missing ? parent.token : parent;
    record.alike = alike?.find(indexes.get(field)?.splitName?.(written)?.name ?? record.name, scope) ?? [];
    alike?.add(record.name, scope);
    return record;
  }

  return (field, name, parent) => {
    const found = parent instanceof Missing ? undefined : indexes.get(field)?.find(name, parent);
    if (found !== undefined) return found;
    const token = `${field.target} ${parent instanceof Missing ? parent.token : parent} ${keyOf(name)}`;
    return missing.get(token) ?? addMissing(field, name, parent, token);
  };
}

/** Returns whether a name, and the parent if there is one, are all that a new record needs. */
export function canCreateFromName(field: Referring, owner: Resource, target: Resource): boolean {
  const given = [target.title, 'within' in field && target.parent?.field];
  const isNeeded = ([name, own]: [string, Resource['fields'][string]]) =>
    own.required && !given.includes(name) && (initialValue(own) === null || sharedPart(own).writeOnly);
  return (
    target !== owner &&
    !target.makeTitle &&
    target.permissions.create.length > 0 &&
    !Object.entries(target.fields).some(isNeeded)
  );
}
