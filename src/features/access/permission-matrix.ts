import type { Resource } from '../../../resources/define';
import { ACTIONS, type Action } from '../../../resources/define/definition';
import { isReference } from '../../../resources/define/fields/reference';
import { MENU_GROUPS, type MenuGroup } from '../../../resources/define/menu-groups';
import type { Screen } from '../../../resources/define/screen';
import { catalogue, type I18n } from '../../providers';
import { groupWords } from './permission-words';

export interface Permission {
  id: number;
  name: string;
  group: string;
}

/** One group of permissions. */
export interface MatrixRow {
  name: string;
  permissions: Permission[];
  cells: Partial<Record<Action, Permission>>;
  /** Those that fit no column, such as "approve quote", or that would have to share one. */
  others: Permission[];
}

/** Where a row stands in the menu. A child's place is just after its parent's. */
type Place = { group?: MenuGroup; order: number };

const LAST = 1000;

function placeOf(schema: Resource | Screen, depth = 0): Place | undefined {
  if (schema.menu) return { group: schema.menu.group, order: (schema.menu.order ?? LAST) + depth / 10 };
  const field = 'fields' in schema && schema.fields[schema.parent?.field ?? ''];
  const parent = field && isReference(field) && field.target !== schema.name && catalogue.get(field.target);
  return parent ? placeOf(parent, depth + 1) : undefined;
}

/** A group goes with what its permissions are named after, or else with anything that they open. */
function placeOfGroup(permissions: readonly Permission[]): Place | undefined {
  const schemas = [...catalogue.screens, ...catalogue.all];
  const namesOf = (schema: Resource | Screen) =>
    'permission' in schema ? [schema.permission] : Object.values(schema.permissions).flat();
  const opened = schemas.filter((schema) => permissions.some(({ name }) => namesOf(schema).includes(name)));
  const own = opened.find((schema) =>
    permissions.some(({ name }) => name.replace(/^\S+ /, '') === schema.name.replaceAll('_', ' ')),
  );
  const schema = own ?? opened[0];
  return schema && placeOf(schema);
}

function rowOf(name: string, permissions: Permission[]): MatrixRow {
  const cells: MatrixRow['cells'] = {};
  for (const action of ACTIONS) {
    const fitting = permissions.filter((each) => each.name.startsWith(`${action} `));
    cells[action] =
      fitting.find((each) => each.name === `${action} ${each.group.toLowerCase()}`) ??
      (fitting.length === 1 ? fitting[0] : undefined);
  }
  return {
    name,
    permissions,
    cells,
    others: permissions.filter((each) => !Object.values(cells).includes(each)),
  };
}

/** A row for each group of permissions, under the headings of the menu and in its order. Groups that it lacks come last. */
export function permissionMatrix(permissions: readonly Permission[], i18n: I18n) {
  const groupOf = ({ group }: Permission) => groupWords(group, i18n);
  const rows = [...new Set(permissions.map(groupOf))]
    .map((name) =>
      rowOf(
        name,
        permissions.filter((each) => groupOf(each) === name),
      ),
    )
    .map((row) => ({ ...row, place: placeOfGroup(row.permissions) }))
    .sort((a, b) => (a.place?.order ?? LAST) - (b.place?.order ?? LAST) || a.name.localeCompare(b.name));

  const ofMenu = Object.entries(MENU_GROUPS)
    .toSorted(([, a], [, b]) => a.order - b.order)
    .map(([key, { label }]) => ({
      heading: i18n.label(label),
      rows: rows.filter(({ place }) => place?.group === key),
    }));
  return [
    { heading: i18n.t('mainMenu'), rows: rows.filter(({ place }) => place && !place.group) },
    ...ofMenu,
    { heading: i18n.t('otherGroups'), rows: rows.filter(({ place }) => !place) },
  ];
}
