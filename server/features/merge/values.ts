import { LIMITS } from '../../../contract/limits';
import { emptyValue, isSame, sharedPart, type Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { isReference } from '../../../resources/define/fields/reference';
import { fieldOf, type Resource } from '../../../resources/define/resource';

/** Compares the values of records that are to become one. */

/** The fields that staff fill in. A record's place in a manual order says nothing about it. */
function ownFields({ fields, reorder, orderBy }: Resource): [string, Field][] {
  return Object.entries(fields).filter(
    ([name, field]) => !field.derived && !sharedPart(field).writeOnly && !(reorder && name === orderBy),
  );
}

const isFilled = (field: Field, value: unknown) => !isSame(field, value, emptyValue(field));

/**
 * Returns what the kept record takes over and what is dropped, each as a field's name and a row that has the value.
 * It takes what it lacks, but for a switch or a choice, whose emptiness is a setting too.
 */
export function combineValues(resource: Resource, kept: Values, duplicates: readonly Values[]) {
  const taken: [string, Values][] = [];
  const dropped: [string, Values][] = [];
  for (const [name, field] of ownFields(resource)) {
    if (name === resource.title || name === resource.parent?.field) continue;
    const isKeptItself = (value: unknown) =>
      isReference(field) && field.target === resource.name && value === kept.id;
    const isSetting = field.type === 'toggle' || (field.type === 'choice' && !field.takenInMerge);
    const others = duplicates.filter(
      (row) => field.type === 'toggle' || (isFilled(field, row[name]) && !isKeptItself(row[name])),
    );
    const having = isSetting || isFilled(field, kept[name]) ? [kept, ...others] : others;
    const united = unite(
      resource,
      name,
      having.map((row) => row[name]),
    );
    const result = united === undefined ? having[0] : { [name]: united };
    if (!result) continue;
    if (!isSame(field, result[name], kept[name])) taken.push([name, result]);
    for (const row of united === undefined ? having : [])
      if (!isSame(field, row[name], result[name])) dropped.push([name, row]);
  }
  return { taken, dropped };
}

/** Nobody stops getting mail, no other name stops being found, and what was active stays so. Other fields give undefined. */
function unite(resource: Resource, name: string, values: readonly unknown[]): unknown {
  if (name === resource.active) return Number(values.includes(1));
  if (fieldOf(resource, name).type === 'emails') return [...new Set(values.flat())];
  if (name !== resource.otherNames || values.length < 2) return undefined;
  const names = [...new Set(values.flatMap((value) => String(value).split(/ *[,;] */)))].join(', ');
  return names.length <= LIMITS.textLength ? names : undefined;
}

/** Returns a field in which two of the records have different values, apart from the `key` by which they are equal. */
export function conflictIn(
  resource: Resource,
  rows: readonly Values[],
  key: readonly string[],
): Field | undefined {
  return ownFields(resource).find(([name, field]) => {
    if (key.includes(name) || field.type === 'toggle' || field.type === 'emails') return false;
    const [first, ...others] = rows.map((row) => row[name]).filter((value) => isFilled(field, value));
    return others.some((value) => !isSame(field, value, first));
  })?.[1];
}
