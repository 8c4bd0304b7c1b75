import type { Label } from '../../contract/label';
import type { Phrase } from '../../i18n/server/phrase';
import { ACTIONS, type Action, type Definition, type PanelFilter, type Presentation } from './definition';
import { sharedPart, type Field, type Fields } from './fields';
import { isReference } from './fields/reference';
import { IMPLICIT_COLUMNS } from './implicit-columns';

/** A definition with its defaults filled in. */
export interface Resource<F extends Fields = Fields> extends Omit<
  Definition<Fields, string>,
  'fields' | 'permissions' | 'actions' | 'check'
> {
  fields: F;
  table: string;
  api: string;
  title: string;
  formTitle: Label;
  columns: readonly string[];
  /** The permissions that open each action; none for an action that the resource does not have. */
  permissions: Record<Action, readonly string[]>;
  check?(values: object): Partial<Record<string, Phrase>> | undefined;
}

export function defineResource<const F extends Fields>(definition: Definition<F>): Resource<F> {
  const { title = 'name', fields } = definition;
  return { ...definition, ...present(definition, fields), table: definition.name, title };
}

/** A second way into a resource's table, with its own routes, permissions and columns. It is read-only. */
export function defineView<F extends Fields>(
  base: Resource<F>,
  view: Omit<Presentation<NoInfer<keyof F & string>>, 'actions'>,
): Resource<F> {
  const { fields, table, title, active, orderBy } = base;
  const parent = base.parent && { field: base.parent.field };
  return {
    ...view,
    ...present({ ...view, actions: [] }, fields),
    fields,
    table,
    title,
    active,
    orderBy,
    parent,
  };
}

function present(given: Presentation<string>, fields: Fields) {
  const { name, menu, actions = ACTIONS } = given;
  const permissionsFor = (action: Action) =>
    action === 'view' || actions.includes(action)
      ? [given.permissions?.[action] ?? `${action} ${name.replaceAll('_', ' ')}`].flat()
      : [];
  const readable = Object.entries(fields).filter(
    ([, field]) => !sharedPart(field).writeOnly && !field.section && field.listed !== false,
  );
  return {
    api: given.api ?? name,
    route: given.route ?? (menu && [menu.group, name.replaceAll('_', '-')].filter(Boolean).join('/')),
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

export function isView(resource: Resource): boolean {
  return resource.table !== resource.name;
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
