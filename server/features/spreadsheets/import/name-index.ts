import { sql } from 'kysely';
import { displayId, parseDisplayId } from '../../../../contract/display-id';
import { fold, loosen } from '../../../../contract/folding';
import { fieldOf, type Resource } from '../../../../resources/define/resource';
import type { Reader } from '../../../records/core/reader';
import { looseColumn } from '../../../records/fields/text';
import { importRulesOf } from './import-rules';
import { alikeNames, nameKey } from './name-keys';

interface Named {
  id: number;
  title: string | null;
  code: string | null;
  other_names: string | null;
  parent: number | null;
  active: number;
}

/** The result of looking up a name that several records have. */
export class Ambiguous {
  constructor(readonly ids: readonly string[]) {}
}

export type NameIndex = Awaited<ReturnType<typeof loadNameIndex>>;

/** Loads the records of `target` that may have these names, and returns the ways to look one up. */
export async function loadNameIndex(reader: Reader, target: Resource, names: readonly string[]) {
  const { idPrefix, table } = target;
  const records = await readNamed(reader, target, names);
  const byId = new Map(records.map((record) => [record.id, record]));
  const byKey = indexByKey(
    records.flatMap((record) => {
      const { title, code, other_names } = record;
      const all = [title, code, code && `${title} ${code}`, ...(other_names?.split(/ *[,;] */) ?? [])];
      return all.map((name) => [name, record] as const);
    }),
  );
  const formerNames = await reader.db
    .selectFrom('former_name')
    .selectAll()
    .where('resource', '=', table)
    .execute();
  const byFormerKey = indexByKey(formerNames.map(({ name, record_id }) => [name, byId.get(record_id)]));
  const { splitName } = importRulesOf(reader, target).findLast((rules) => rules.splitName) ?? {};

  function withName(name: string, parent: number | undefined): Named[] {
    const [own = [], former = []] = [byKey, byFormerKey].map((index) =>
      index.get(nameKey(name))?.filter((each) => parent === undefined || each.parent === parent),
    );
    return own.length > 0 ? own : former;
  }

  function search(name: string, parent: number | undefined): number | Ambiguous | undefined {
    const candidates = withName(name, parent);
    const numbered = byId.get(parseDisplayId(idPrefix, name) ?? 0);
    const split = candidates.length === 0 ? splitName?.(name) : undefined;
    const [best = []] = [
      candidates.filter(({ title }) => title === name),
      numbered ? [numbered] : [],
      candidates.filter(({ title, code }) => [title, code].some((text) => fold(text ?? '') === fold(name))),
      candidates,
      split
        ? withName(split.name, parent).filter(
            ({ code }) => code?.toUpperCase().startsWith(split.codePrefix) ?? true,
          )
        : [],
    ].filter(({ length }) => length > 0);
    const offered = best.some(({ active }) => active) ? best.filter(({ active }) => active) : best;
    // Records with the same name and the same parent are duplicates, so the first one is used.
    if (offered.length <= 1 || parent !== undefined) return offered[0]?.id;
    return new Ambiguous(offered.slice(0, 5).map(({ id, code }) => code ?? displayId(idPrefix, id)));
  }

  const cache = new Map<string, ReturnType<typeof search>>();
  let alike: ReturnType<typeof alikeNames> | undefined;
  return {
    /** Finds a record by its name as written, by its code or displayed id, or by a name that is surely the same. */
    find(name: string, parent: number | undefined) {
      const cacheKey = `${parent} ${name}`;
      if (!cache.has(cacheKey)) cache.set(cacheKey, search(name, parent));
      return cache.get(cacheKey);
    },
    splitName,
    /** Returns the records whose name is surely this one. */
    withName: (name: string) => withName(name, undefined),
    /** The stored names, to find those that are only alike. */
    alike(isWithinParent: boolean) {
      if (alike) return alike;
      alike = alikeNames();
      for (const { title, parent, active } of records)
        if (title && active) alike.add(title, isWithinParent ? parent : undefined);
      return alike;
    },
  };
}

function indexByKey(names: readonly (readonly [string | null, Named | undefined])[]): Map<string, Named[]> {
  const index = new Map<string, Named[]>();
  for (const [name, record] of names) {
    if (!name || !record) continue;
    const key = nameKey(name);
    const same = index.get(key) ?? [];
    if (!same.includes(record)) index.set(key, [...same, record]);
  }
  return index;
}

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
