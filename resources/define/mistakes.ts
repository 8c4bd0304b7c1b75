import { isObject } from '../../contract/envelope';
import { fieldMistakes, isChild, isInOwnColumn, SNAKE_CASE, type Find } from './field-mistakes';
import { isReference } from './fields/reference';
import { DISPLAY_NAME, IMPLICIT_COLUMNS } from './implicit-columns';
import { MENU_GROUPS } from './menu-groups';
import { naturalKeysOf, type Resource } from './resource';
import type { Screen } from './screen';

/** Finds what is wrong with schema files. Each line starts with the file's name, and says what to do. */

export type SchemaFiles = Record<string, Resource | Screen | undefined>;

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
const RESERVED_ROUTES = ['login', 'account', 'access-denied'];

export const isResource = (schema: SchemaFiles[string]): schema is Resource =>
  isObject(schema) && 'table' in schema;
export const isScreen = (schema: SchemaFiles[string]): schema is Screen =>
  isObject(schema) && 'isScreen' in schema;

/** The mistakes that stop start-up. */
export function findMistakes(files: SchemaFiles): string[] {
  const resources = Object.values(files).filter(isResource);
  const find: Find = (name) => resources.find((resource) => resource.name === name);

  return Object.entries(files).flatMap(([file, schema]) => {
    const mistakes =
      isResource(schema) || isScreen(schema)
        ? [
            ...namingMistakes(file, schema, files),
            ...(isResource(schema) ? resourceMistakes(schema, find) : []),
          ]
        : ['its default export must come from defineResource(), defineView() or defineScreen()'];
    return mistakes.map((mistake) => `${file}: ${mistake}.`);
  });
}

/** The mistakes that leave a resource usable. Release 0.1.0 accepted them, so they do not stop start-up. */
export function findWarnings(files: SchemaFiles): string[] {
  return Object.entries(files).flatMap(([file, schema]) =>
    isResource(schema) && schema.permissions.create.length > 0 && naturalKeysOf(schema).length === 0
      ? `${file}: it cannot be imported, because no key tells which record a row is. ` +
        "Name the fields that do, as in unique: [['a', 'b']], or in naturalKeys: [['a', 'b']] if records may share them."
      : [],
  );
}

function* namingMistakes(file: string, schema: Resource | Screen, files: SchemaFiles) {
  const { name, menu, route = '' } = schema;
  const namesOf = (each: SchemaFiles[string]) => ({
    name: each?.name,
    api: isResource(each) && each.api,
    route: each?.route,
  });
  for (const key of ['name', 'api', 'route'] as const) {
    const value = namesOf(schema)[key];
    const other = Object.keys(files).find((each) => each !== file && namesOf(files[each])[key] === value);
    if (value && other)
      yield `the ${key} "${value}" is also that of ${other}. Give one of them another ${key}`;
  }
  if (!SNAKE_CASE.test(name)) yield `the name "${name}" must be in snake case, as in trucking_rate`;
  if (isScreen(schema) && RESERVED_ROUTES.includes(route))
    yield `the route "${route}" is reserved. Give it another route`;
  if (isScreen(schema) && !menu) yield 'a screen needs its menu entry, as in menu: { icon: "truck" }';
  if (menu?.group && !(menu.group in MENU_GROUPS))
    yield `there is no menu group "${menu.group}". Choose one of ${Object.keys(MENU_GROUPS).join(', ')}, or add it to resources/define/menu-groups.ts`;
}

function* resourceMistakes(resource: Resource, find: Find) {
  const { name, fields, parent, active, otherNames } = resource;
  if (RESERVED_API_NAMES.includes(resource.api))
    yield `the API name "${resource.api}" is reserved. Give it another with the option api`;
  if (!/^[A-Z]+$/.test(resource.idPrefix ?? '')) yield "idPrefix must be capital letters, as in 'TR'";
  if (parent && !isReference(fields[parent.field])) yield `the parent "${parent.field}" must be a reference`;
  if (active && fields[active]?.type !== 'toggle') yield `the active field "${active}" must be a toggle`;
  if (otherNames && fields[otherNames]?.type !== 'text') yield `otherNames "${otherNames}" must be a text`;
  if (resource.reorder && fields[resource.orderBy ?? '']?.type !== 'integer')
    yield 'reorder needs orderBy to name an integer';
  if (resource.makeTitle && !fields[DISPLAY_NAME]?.derived)
    yield `a title made by a function is read as "${DISPLAY_NAME}". Rename the field of that name`;
  for (const child of resource.detail?.children ?? []) {
    if (!isChild(find(child), resource, find))
      yield `the detail page lists "${child}", whose parent is not ${name}. Give it a parent that refers to ${name}`;
  }
  yield* namedFieldMistakes(resource);
  yield* filterMistakes(resource, find);
  for (const [key, field] of Object.entries(fields)) yield* fieldMistakes(key, field, resource, find);
}

function* filterMistakes({ tabs = {}, panel = {}, fields, usedIn }: Resource, find: Find) {
  for (const [tab, { filter }] of Object.entries(tabs)) {
    for (const name of Object.keys(filter)) {
      if (!(name in panel || name in fields))
        yield `the tab "${tab}" filters by "${name}", which is neither a field nor a filter of the panel`;
    }
  }
  if (usedIn && !find(usedIn.resource)?.panel?.[usedIn.filter])
    yield `usedIn names "${usedIn.filter}", which is no filter in the panel of ${usedIn.resource}`;
}

/** The compiler finds a misspelt field too, but `npm start` and `npm run dev` do not ask it. */
function* namedFieldMistakes({
  fields,
  columns,
  card,
  tabs = {},
  detail,
  hint,
  orderBy,
  unique = [],
  naturalKeys = [],
}: Resource): Generator<string> {
  if (!Array.isArray(unique) || !unique.every((set) => Array.isArray(set) && set.length > 0))
    return yield "unique must be a list of sets of fields, as in unique: [['a', 'b']]";
  const ofTabs = Object.values(tabs)
    .flatMap(({ columns = [], sort }) => [...columns, sort])
    .filter((each) => typeof each === 'string');
  const shown = {
    columns,
    card,
    tabs: ofTabs,
    detail: detail?.fields,
    hint: hint && [hint],
    orderBy: orderBy && [orderBy],
  };
  const keys = { unique: unique.flat(), naturalKeys: naturalKeys.flat() };

  for (const [option, names] of Object.entries({ ...shown, ...keys })) {
    for (const name of names || []) {
      const field = fields[name];
      if (!field && !(option in shown && name in IMPLICIT_COLUMNS))
        yield `${option} names "${name}", which is no field. Its fields are ${Object.keys(fields).join(', ')}`;
      else if (field && (option === 'unique' ? !isInOwnColumn(field) : option in keys && field.compute))
        yield `${option} names "${name}", which has no stored column of its own. Name other fields`;
    }
  }
}
