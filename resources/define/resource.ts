import type { Label } from '../../contract/label';
import {
  ACTIONS,
  type Action,
  type CheckResult,
  type Definition,
  type PanelFilter,
  type Presentation,
} from './definition';
import { sharedPart, type Field, type Fields } from './fields';
import { isReference } from './fields/reference';
import { DISPLAY_NAME, IMPLICIT_COLUMNS } from './implicit-columns';

/** A definition with its defaults filled in. */
export interface Resource<F extends Fields = Fields> extends Omit<
  Definition<Fields, string>,
  'fields' | 'permissions' | 'actions' | 'check' | 'title'
> {
  fields: F;
  table: string;
  api: string;
  /** The field that names a record. */
  title: string;
  /** Makes the value of that field, where the schema's `title` is a function. */
  makeTitle?(row: object): string | null;
  formTitle: Label;
  columns: readonly string[];
  /** The permissions that open each action; none for an action that the resource does not have. */
  permissions: Record<Action, readonly string[]>;
  check?(values: object): CheckResult;
}

export function defineResource<const F extends Fields>(definition: Definition<F>): Resource<F> {
  const { title = 'name', fields, label, name: table } = definition;
  const resource = { ...definition, ...present(definition, fields), table };
  if (typeof title === 'string') return { ...resource, title };

  const displayName: Field = { type: 'text', label, derived: true, search: true };
  return {
    ...resource,
    fields: { ...fields, [DISPLAY_NAME]: displayName, ...fields },
    columns: definition.columns ?? [DISPLAY_NAME, ...resource.columns],
    title: DISPLAY_NAME,
    makeTitle: title as Resource['makeTitle'],
  };
}

/** A second way into a resource's table, with its own routes, permissions and columns. It is read-only. */
export function defineView<F extends Fields>(
  base: Resource<F>,
  view: Omit<Presentation<NoInfer<keyof F & string>>, 'actions'>,
): Resource<F> {
  const { fields, table, title, otherNames, active, orderBy } = base;
  const parent = base.parent && { field: base.parent.field };
  return {
    ...view,
    ...present({ ...view, actions: [] }, fields),
    fields,
    table,
    title,
    otherNames,
    active,
    orderBy,
    parent,
  };
}

function present(given: Presentation<string>, fields: Fields) {
  const { name, actions = ACTIONS } = given;
  const permissionsFor = (action: Action) =>
    action === 'view' || actions.includes(action)
      ? [given.permissions?.[action] ?? `${action} ${name.replaceAll('_', ' ')}`].flat()
      : [];
  const readable = Object.entries(fields).filter(
    ([, field]) => !sharedPart(field).writeOnly && !field.section && field.listed !== false,
  );
  return {
    api: given.api ?? name,
    route: routeOf(given),
    formTitle: given.formTitle ?? given.label,
    columns: given.columns ?? [...readable.map(([key]) => key), 'created_by', 'updated_by'],
    permissions: {
      view: permissionsFor('view'),
      create: permissionsFor('create'),
      update: permissionsFor('update'),
      delete: permissionsFor('delete'),
    },
  };
}

export function routeOf({ route, menu, name }: Pick<Presentation<string>, 'route' | 'menu' | 'name'>) {
  return route ?? (menu && [menu.group, name.replaceAll('_', '-')].filter(Boolean).join('/'));
}

export function isView(resource: Resource): boolean {
  return resource.table !== resource.name;
}

/** Whether mail is sent about a resource's records, which one of its switches or instructions says with `mails`. */
export function sendsMail(resource: Resource): boolean {
  const switches = Object.values(resource.fields).filter(({ type }) => type === 'toggle');
  return (
    !isView(resource) &&
    [...switches, ...Object.values(resource.instructions ?? {})].some(({ mails }) => mails)
  );
}

/** Whether duplicates of a resource can be merged, which updates one record and deletes the others. */
export function canMerge({ merge, permissions }: Resource): boolean {
  return merge !== false && permissions.update.length > 0 && permissions.delete.length > 0;
}

/** Whether a list has tabs above it, and staff can save views of it. */
export function hasViews({ tabs, panel }: Resource): boolean {
  return tabs !== undefined || panel !== undefined;
}

/** A field of the resource, or one of the columns that every record has. */
export function fieldOf(resource: Resource, name: string): Field {
  const known: Fields = Object.hasOwn(resource.fields, name) ? resource.fields : IMPLICIT_COLUMNS;
  const field = known[name];
  if (!field) throw new Error(`${resource.name} has no field "${name}".`);
  return field;
}

/** What a save may be given: the fields that are not derived, and the instructions. */
export function inputFields({ fields, instructions }: Resource): [string, Field][] {
  return Object.entries({ ...fields, ...instructions }).filter(([, field]) => !field.derived);
}

/** The fields of a resource, followed by those inside its repeating rows. */
export function allFields({ fields }: Resource): Field[] {
  const own = Object.values(fields);
  return [...own, ...own.flatMap((field) => ('fields' in field ? Object.values(field.fields) : []))];
}

/** The sets of fields by which an import knows a row without an id. The first set whose first field is filled counts. */
export function naturalKeysOf(resource: Resource): readonly (readonly string[])[] {
  const { naturalKeys, fields, unique = [], makeTitle, parent } = resource;
  if (naturalKeys) return naturalKeys;
  const title = makeTitle ? 'name' : resource.title;
  const [name = title, field] = Object.entries(fields).find(([, each]) => 'unique' in each) ?? [];
  // A key counts only if its first field is filled, so a required one comes first.
  const sets = unique.map((set) =>
    set.toSorted((a, b) => Number(!fields[a]?.required) - Number(!fields[b]?.required)),
  );
  if (!field && sets.length > 0) return sets;
  const isUniqueAlone = field && 'unique' in field && field.unique === true;
  return Object.hasOwn(fields, name)
    ? [parent && !isUniqueAlone ? [name, parent.field] : [name], ...sets]
    : [];
}

/** The resources whose records belong to this one's, and go with them. */
export function ownedChildren({ all }: { all: readonly Resource[] }, { table }: Resource): Resource[] {
  return all.filter(({ parent, fields }) => {
    const field = parent?.owned ? fields[parent.field] : undefined;
    return isReference(field) && all.some((each) => each.name === field.target && each.table === table);
  });
}

/** What a named filter asks for. */
export function panelField(resource: Resource, { field = '', input }: PanelFilter): Field {
  return input ?? fieldOf(resource, field);
}

/** The path of a record's detail page under `/admin`. */
export function detailRoute(resource: Resource, id: number | string): string {
  const route = resource.detail?.route ?? resource.route ?? '';
  return `${route}/${id}/${resource.name.replaceAll('_', '-')}-detail`;
}
