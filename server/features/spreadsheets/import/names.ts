import { sql } from 'kysely';
import { displayId, parseDisplayId } from '../../../../contract/display-id';
import { fold, loosen } from '../../../../contract/folding';
import { initialValue, sharedPart } from '../../../../resources/define/fields';
import type { ReferenceField } from '../../../../resources/define/fields/reference';
import type { ReferencesField } from '../../../../resources/define/fields/references';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import { looseColumn } from '../../../records/fields/text';
import type { Reader } from '../../../records/core/reader';

export type Referring = ReferenceField | ReferencesField;

interface Named {
  id: number;
  title: string | null;
  code: string | null;
  other_names: string | null;
  parent: number | null;
  active: number;
}

/** A record that a file names and the database lacks. `id` is set if the import creates the record. */
export class Missing {
  id?: number;

  constructor(
    readonly target: Resource,
    readonly name: string,
    readonly parent: number | Missing | undefined,
    /** The token takes the place of the record's id in a natural key. */
    readonly token: string,
  ) {}
}

/** The result of looking up a name that several records have. */
export class Ambiguous {
  constructor(readonly ids: readonly string[]) {}
}

export type NameMatch = number | Missing | Ambiguous;

export type FindName = (field: Referring, name: string, parent?: number | Missing) => NameMatch;

/**
 * Loads the records that references may name, and returns a lookup by the name as written, by code or displayed id,
 * or by the name ignoring case, spacing and punctuation. `wanted` has the names to be looked up for each field.
 */
export async function loadNames(
  reader: Reader,
  wanted: ReadonlyMap<Referring, ReadonlySet<string>>,
): Promise<FindName> {
  const indexes = new Map<Referring, ReturnType<typeof buildNameIndex>>();
  for (const [field, names] of wanted) {
    const target = reader.catalogue.get(field.target);
    indexes.set(field, buildNameIndex(target, await readNamed(reader, target, [...names])));
  }

  const missing = new Map<string, Missing>();
  return (field, name, parent) => {
    const found = parent instanceof Missing ? undefined : indexes.get(field)?.(name, parent);
    if (found !== undefined) return found;
    const token = `${field.target} ${parent instanceof Missing ? parent.token : parent} ${nameKey(name)}`;
    const record = missing.get(token) ?? new Missing(reader.catalogue.get(field.target), name, parent, token);
    missing.set(token, record);
    return record;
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

const nameKey = (name: string) => loosen(name) || fold(name);

/** Reads all records of `target`, or only the named ones if they are looked up by number, as there may be millions. */
async function readNamed(
  { db, dialect }: Reader,
  target: Resource,
  names: readonly string[],
): Promise<Named[]> {
  const { table, title, hint, otherNames, parent, active, idPrefix } = target;
  const column = (name: string | undefined | false, otherwise = sql`null`) =>
    name ? sql.id(name) : otherwise;
  const ids = names.flatMap((name) => parseDisplayId(idPrefix, name) ?? []);
  const onlyNamed = sql`where ${dialect.inList(sql.id(looseColumn(title)), names.map(loosen))}
    or ${dialect.inList(sql.id('id'), ids)}`;
  const { rows } = await sql<Named>`
    select id, ${sql.id(title)} as title, ${column(hint && 'unique' in fieldOf(target, hint) && hint)} as code,
      ${column(otherNames)} as other_names, ${column(parent?.field)} as parent, ${column(active, sql`1`)} as active
    from ${sql.id(table)} ${'lookup' in fieldOf(target, title) ? onlyNamed : sql``} order by id`.execute(db);
  return rows;
}

function buildNameIndex({ idPrefix }: Resource, records: readonly Named[]) {
  const byId = new Map(records.map((record) => [record.id, record]));
  const byKey = new Map<string, Named[]>();
  for (const record of records) {
    const { title, code, other_names } = record;
    const names = [title, code, code && `${title} ${code}`, ...(other_names?.split(/ *[,;] */) ?? [])];
    const keys = names.flatMap((text) => (text ? nameKey(text) : []));
    for (const key of new Set(keys)) byKey.set(key, byKey.get(key)?.concat(record) ?? [record]);
  }

  function search(name: string, parent: number | undefined): number | Ambiguous | undefined {
    const sameName = byKey.get(nameKey(name)) ?? [];
    const candidates = sameName.filter((each) => parent === undefined || each.parent === parent);
    const numbered = byId.get(parseDisplayId(idPrefix, name) ?? 0);
    const [best = []] = [
      candidates.filter(({ title }) => title === name),
      numbered ? [numbered] : [],
      candidates.filter(({ title, code }) => [title, code].some((text) => fold(text ?? '') === fold(name))),
      candidates,
    ].filter(({ length }) => length > 0);
    const offered = best.some(({ active }) => active) ? best.filter(({ active }) => active) : best;
    // Records with the same name and the same parent are duplicates, so the first one is used.
    if (offered.length <= 1 || parent !== undefined) return offered[0]?.id;
    return new Ambiguous(offered.slice(0, 5).map(({ id, code }) => code ?? displayId(idPrefix, id)));
  }

  const cache = new Map<string, ReturnType<typeof search>>();
  return (name: string, parent: number | undefined) => {
    const cacheKey = `${parent} ${name}`;
    if (!cache.has(cacheKey)) cache.set(cacheKey, search(name, parent));
    return cache.get(cacheKey);
  };
}
