import type { Field } from './fields';
import { isReference } from './fields/reference';
import { RESERVED_NAMES } from './implicit-columns';
import type { Resource } from './resource';

const SNAKE_CASE = /^[a-z][a-z0-9]*(_[a-z0-9]+)*$/;
const RESERVED_API_NAMES = [
  'auth',
  'public',
  'health',
  'ready',
  'image',
  'dashboard',
  'search',
  'audit',
  'docs',
];

type Find = (name: string) => Resource | undefined;

/** One line for each mistake, starting with the name of its file. */
export function findMistakes(files: Record<string, Resource | undefined>): string[] {
  const resources = Object.values(files).filter((resource) => resource?.table !== undefined);
  const find: Find = (name) => resources.find((resource) => resource?.name === name);

  return Object.entries(files).flatMap(([file, resource]) => {
    const mistakes =
      resource?.table === undefined
        ? ['its default export must come from defineResource() or defineView()']
        : [...clashes(file, resource, files), ...resourceMistakes(resource, find)];
    return mistakes.map((mistake) => `${file}: ${mistake}.`);
  });
}

function* clashes(file: string, resource: Resource, files: Record<string, Resource | undefined>) {
  for (const key of ['name', 'api', 'route'] as const) {
    const other = Object.keys(files).find((name) => name !== file && files[name]?.[key] === resource[key]);
    if (resource[key] && other) yield `the ${key} "${resource[key]}" is also that of ${other}`;
  }
}

function* resourceMistakes(resource: Resource, find: Find) {
  const { name, fields, parent, active } = resource;
  if (!SNAKE_CASE.test(name)) yield `the name "${name}" must be in snake case`;
  if (RESERVED_API_NAMES.includes(resource.api)) yield `the API name "${resource.api}" is reserved`;
  if (!/^[A-Z]+$/.test(resource.idPrefix)) yield 'idPrefix must be capital letters';
  if (parent && !isReference(fields[parent.field])) yield `the parent "${parent.field}" must be a reference`;
  if (active && fields[active]?.type !== 'toggle') yield `the active field "${active}" must be a toggle`;
  if (resource.reorder && fields[resource.orderBy ?? '']?.type !== 'integer')
    yield 'reorder needs orderBy to name an integer';
  for (const child of resource.detail?.children ?? []) {
    if (!isChild(find(child), resource, find))
      yield `the detail page lists "${child}", whose parent is not ${name}`;
  }
  for (const [key, field] of Object.entries(fields)) {
    for (const mistake of fieldMistakes(key, field, resource, find)) yield `the field "${key}" ${mistake}`;
  }
}

function* fieldMistakes(name: string, field: Field, resource: Resource, find: Find): Generator<string> {
  if (!SNAKE_CASE.test(name)) yield 'must be named in snake case';
  if (RESERVED_NAMES.includes(name)) yield 'has a name that every record already uses';
  if (isReference(field) && !name.endsWith('_id')) yield 'is a reference, so its name must end in _id';
  if ('unique' in field && field.unique === 'within parent' && !resource.parent)
    yield 'is unique within a parent, but there is none';
  if ('child' in field && !isChild(find(field.child), resource, find)) {
    yield `counts "${field.child}", whose parent is not ${resource.name}`;
  }
  if (!('target' in field)) return;

  const target = find(field.target);
  if (!target) return yield `refers to "${field.target}", which is no resource`;
  if (target.fields[target.title]?.type !== 'text') {
    yield `refers to ${target.name}, which has no text field "${target.title}" to serve as its title`;
  }
  for (const carried of field.carry ?? []) {
    if (!target.fields[carried]) yield `carries "${carried}", which ${target.name} does not have`;
  }
  if (isReference(field) && field.within) {
    const outer = resource.fields[field.within];
    const parent = isReference(outer) ? find(outer.target) : undefined;
    if (!parent || !isChild(target, parent, find)) {
      yield `is within "${field.within}", which must refer to the parent of ${target.name}`;
    }
  }
}

function isChild(child: Resource | undefined, parent: Resource, find: Find): boolean {
  const field = child?.parent && child.fields[child.parent.field];
  return isReference(field) && find(field.target)?.table === parent.table;
}
