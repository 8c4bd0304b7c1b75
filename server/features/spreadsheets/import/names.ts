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
  parent: number | null;
  active: number;
}

/** A record that a file names and the database lacks. It gets its `id` if it is made. */
export class Missing {
  id?: number;

  constructor(
    readonly target: Resource,
    readonly name: string,
    readonly parent: number | Missing | undefined,
    /** Stands for it in a key. */
    readonly token: string,
  ) {}
}

/** Several records have the name. */
export class Ambiguous {
  constructor(readonly ids: readonly string[]) {}
}

export type Found = number | Missing | Ambiguous;

export type FindName = (field: Referring, name: string, parent?: number | Missing) => Found;

/**
 * Gives the function that finds a record by what a file calls it: its name as written, its code or displayed id,
 * or its name ignoring case, spacing and punctuation. `wanted` has the names that each field will be asked for.
 */
export async function loadNames(
  reader: Reader,
  wanted: ReadonlyMap<Referring, ReadonlySet<string>>,
): Promise<FindName> {
  const directories = new Map<Referring, ReturnType<typeof directoryOf>>();
  for (const [field, names] of wanted) {
    const target = reader.catalogue.get(field.target);
    directories.set(field, directoryOf(target, await readNamed(reader, target, [...names])));
  }

  const missing = new Map<string, Missing>();
  return (field, name, parent) => {
    const found = parent instanceof Missing ? undefined : directories.get(field)?.(name, parent);
    if (found !== undefined) return found;
    const token = `${field.target} ${parent instanceof Missing ? parent.token : parent} ${nameKey(name)}`;
    const record = missing.get(token) ?? new Missing(reader.catalogue.get(field.target), name, parent, token);
    missing.set(token, record);
    return record;
  };
}

/** Whether a name, and the parent that it is within, are all that a new record needs. */
export function isMadeFromName(field: Referring, owner: Resource, target: Resource): boolean {
  const given = [target.title, 'within' in field && target.parent?.field];
  const isNeeded = ([name, own]: [string, Resource['fields'][string]]) =>
    own.required && !given.includes(name) && (initialValue(own) === null || sharedPart(own).writeOnly);
  return (
    target !== owner && target.permissions.create.length > 0 && !Object.entries(target.fields).some(isNeeded)
  );
}

const nameKey = (name: string) => loosen(name) || fold(name);

/** All of them, but of records that are looked up by number, of which there may be millions, only those named. */
async function readNamed(
  { db, dialect }: Reader,
  target: Resource,
  names: readonly string[],
): Promise<Named[]> {
  const { table, title, hint, parent, active, idPrefix } = target;
  const column = (name: string | undefined | false, otherwise = sql`null`) =>
    name ? sql.id(name) : otherwise;
  const ids = names.flatMap((name) => parseDisplayId(idPrefix, name) ?? []);
  const onlyNamed = sql`where ${dialect.inList(sql.id(looseColumn(title)), names.map(loosen))}
    or ${dialect.inList(sql.id('id'), ids)}`;
  const { rows } = await sql<Named>`
    select id, ${sql.id(title)} as title, ${column(hint && 'unique' in fieldOf(target, hint) && hint)} as code,
      ${column(parent?.field)} as parent, ${column(active, sql`1`)} as active
    from ${sql.id(table)} ${'lookup' in fieldOf(target, title) ? onlyNamed : sql``} order by id`.execute(db);
  return rows;
}

function directoryOf({ idPrefix }: Resource, records: readonly Named[]) {
  const byId = new Map(records.map((record) => [record.id, record]));
  const byKey = new Map<string, Named[]>();
  for (const record of records) {
    const { title, code } = record;
    const keys = [title, code, code && `${title} ${code}`].flatMap((text) => (text ? nameKey(text) : []));
    for (const key of new Set(keys)) byKey.set(key, byKey.get(key)?.concat(record) ?? [record]);
  }

  function search(name: string, parent: number | undefined): number | Ambiguous | undefined {
    const near = (byKey.get(nameKey(name)) ?? []).filter(
      (each) => parent === undefined || each.parent === parent,
    );
    const numbered = byId.get(parseDisplayId(idPrefix, name) ?? 0);
    const [best = []] = [
      near.filter(({ title }) => title === name),
      numbered ? [numbered] : [],
      near.filter(({ title, code }) => [title, code].some((text) => fold(text ?? '') === fold(name))),
      near,
    ].filter(({ length }) => length > 0);
    const offered = best.some(({ active }) => active) ? best.filter(({ active }) => active) : best;
    // Under one parent, two records of one name are the same thing twice.
    if (offered.length <= 1 || parent !== undefined) return offered[0]?.id;
    return new Ambiguous(offered.slice(0, 5).map(({ id, code }) => code ?? displayId(idPrefix, id)));
  }

  const answers = new Map<string, ReturnType<typeof search>>();
  return (name: string, parent: number | undefined) => {
    const question = `${parent} ${name}`;
    if (!answers.has(question)) answers.set(question, search(name, parent));
    return answers.get(question);
  };
}
