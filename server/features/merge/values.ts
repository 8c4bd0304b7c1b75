import { emptyValue, isSame, sharedPart, type Field } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import { isReference } from '../../../resources/define/fields/reference';
import type { Resource } from '../../../resources/define/resource';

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
 * It takes what it lacks, and every e-mail address, so that nobody stops getting mail.
 */
export function combineValues(resource: Resource, kept: Values, duplicates: readonly Values[]) {
  const taken: [string, Values][] = [];
  const dropped: [string, Values][] = [];
  for (const [name, field] of ownFields(resource).filter(
    ([each]) => each !== resource.title && each !== resource.parent?.field,
  )) {
    const isKeptItself = (value: unknown) =>
      isReference(field) && field.target === resource.name && value === kept.id;
    const having = [kept, ...duplicates].filter(
      (row) => field.type === 'toggle' || (isFilled(field, row[name]) && !isKeptItself(row[name])),
    );
    const united = field.type === 'emails' && { [name]: [...new Set(having.flatMap((row) => row[name]))] };
    const result = united || having[0];
    if (!result) continue;
    if (!isSame(field, result[name], kept[name])) taken.push([name, result]);
    if (!united)
      for (const row of having) if (!isSame(field, row[name], result[name])) dropped.push([name, row]);
  }
  return { taken, dropped };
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
