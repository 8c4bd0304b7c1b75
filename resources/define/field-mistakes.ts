import { LIMITS } from '../../contract/limits';
import type { Field } from './fields';
import { isReference, type ReferenceField } from './fields/reference';
import type { ReferencesField } from './fields/references';
import { scalarParts } from './fields/scalars';
import { RESERVED_NAMES } from './implicit-columns';
import type { Resource } from './resource';

export const SNAKE_CASE = /^[a-z][a-z0-9]*(_[a-z0-9]+)*$/;

export type Find = (name: string) => Resource | undefined;

/** Finds what is wrong with a field of a schema, and with the fields inside it. */
export function* fieldMistakes(
  name: string,
  field: Field,
  resource: Resource,
  find: Find,
): Generator<string> {
  const own = [...nameMistakes(name, field), ...optionMistakes(field, resource, find)];
  yield* own.map((mistake) => `the field "${name}" ${mistake}`);

  for (const [key, inner] of 'fields' in field ? Object.entries(field.fields) : []) {
    yield* [...innerMistakes(key, inner, resource, find)].map(
      (mistake) => `the field "${name}.${key}" ${mistake}`,
    );
  }
}

function* nameMistakes(name: string, field: Field) {
  if (!SNAKE_CASE.test(name)) yield 'must be named in snake case, as in valid_from';
  if (RESERVED_NAMES.includes(name)) yield 'has a name that every record already uses. Rename it';
  if (isReference(field) && !name.endsWith('_id')) yield 'is a reference, so its name must end in _id';
}

function* innerMistakes(name: string, field: Field, resource: Resource, find: Find) {
  if (field.compute)
    yield 'is computed, which a field inside rows cannot be. Compute it on the record, from its rows';
  else if (!(field.type in scalarParts))
    yield `cannot stand inside rows. Those can be ${Object.keys(scalarParts).join(', ')}`;
  else if (isReference(field)) {
    yield* nameMistakes(name, field);
    if (name === 'owner_id') yield "has the name of the column that holds the rows' record. Rename it";
    if (field.within)
      yield 'cannot be within another reference inside rows. Make the rows a resource with a parent';
    else yield* targetMistakes(field, resource, find);
  } else yield* decimalMistakes(field);
}

function* optionMistakes(field: Field, resource: Resource, find: Find) {
  if ('unique' in field && field.unique === 'within parent' && !resource.parent)
    yield 'is unique within a parent, but there is none. Give the resource a parent, or say unique: true';
  if ('child' in field && !isChild(find(field.child), resource, find))
    yield `counts "${field.child}", whose parent is not ${resource.name}. Give it a parent that refers to ${resource.name}`;
  if ('compute' in field && typeof field.compute !== 'function')
    yield 'is computed, so it needs a function as its value';
  yield* decimalMistakes(field);
  if ('target' in field) yield* targetMistakes(field, resource, find);
}

function* decimalMistakes(field: Field) {
  if (field.type !== 'decimal' && field.type !== 'money') return;
  const { scale = 0 } = field;
  if (!Number.isInteger(scale) || scale < 0 || scale > LIMITS.decimalScale)
    yield `must have a scale from 0 to ${LIMITS.decimalScale}`;
  if (field.type === 'money' && !/^[A-Z]{3}$/.test(field.currency))
    yield "needs its currency's code of three capitals, as in currency: 'IDR'";
}

function* targetMistakes(
  field: ReferenceField | ReferencesField,
  resource: Resource,
  find: Find,
): Generator<string> {
  const target = find(field.target);
  if (!target)
    return yield `refers to "${field.target}", which is no resource. Use the name that the target's schema file gives`;
  const title = target.fields[target.title];
  if (title?.type !== 'text' || title.compute) {
    yield (
      `refers to ${target.name}, which has no stored text field "${target.title}" to serve as its title. ` +
      `Give ${target.name} the option title: the name of a text field, or a function of the row`
    );
  }
  for (const carried of field.carry ?? []) {
    if (!target.fields[carried])
      yield `carries "${carried}", which ${target.name} does not have. Its fields are ${Object.keys(target.fields).join(', ')}`;
    else if (target.fields[carried].compute)
      yield `carries "${carried}", which is computed. Carry the fields that it is computed from`;
  }
  if (isReference(field) && field.within) {
    const outer = resource.fields[field.within];
    const parent = isReference(outer) ? find(outer.target) : undefined;
    if (!parent || !isChild(target, parent, find)) {
      yield `is within "${field.within}", which must refer to the parent of ${target.name}`;
    }
  }
}

export function isChild(child: Resource | undefined, parent: Resource, find: Find): boolean {
  const field = child?.parent && child.fields[child.parent.field];
  return isReference(field) && find(field.target)?.table === parent.table;
}

/** Whether a field is one value that can be compared with those of other records. */
export function isInOwnColumn(field: Field): boolean {
  return !field.compute && !['rows', 'references', 'count', 'password', 'file', 'image'].includes(field.type);
}
