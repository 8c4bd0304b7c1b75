import { displayId } from '../../../contract/display-id';
import type { Filter } from '../../../contract/filters';
import type { Catalogue } from '../../../resources/define/catalogue';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { listIds } from '../../records/list';
import { equalityFilters } from '../../records/selection';
import { pickFields, readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';

export interface OptionsQuery {
  search?: string;
  limit: number;
  /** Only the children of this parent. */
  parentId?: Filter['value'];
  /** This parent's children come first. */
  preferredParentId?: number;
  /** A filter's select also offers what a form's does not. */
  includeInactive?: boolean;
}

/** What a select offers: each record's id, its title as `name`, and no more than the select needs. */
export async function listOptions(
  reader: Reader,
  resource: Resource,
  query: OptionsQuery,
): Promise<Values[]> {
  const { title, hint, active, orderBy, parent } = resource;
  const ofParent = (id: Filter['value']): Filter[] =>
    parent && id ? [{ field: parent.field, condition: 'equal', value: id }] : [];
  const existing = (...names: (string | undefined)[]) =>
    names.flatMap((name) => (name && resource.fields[name] ? [name] : []));
  const shown = existing(title, hint);
  const ids = await listIds(reader, resource, {
    filters: [
      ...ofParent(query.parentId),
      ...(active && !query.includeInactive ? equalityFilters({ [active]: 1 }) : []),
    ],
    search: query.search,
    searchIn: shown,
    first: ofParent(query.preferredParentId)[0],
    sort: existing(orderBy, title).map((column) => ({ column })),
    limit: query.limit,
  });
  const carried = referringFields(reader.catalogue, resource).flatMap(({ field }) => field.carry ?? []);
  const rows = await readRows(reader, resource, ids);
  return rows.map((row) => ({
    ...pickFields(resource, row, ['id', ...shown, ...carried]),
    name: row[title] ?? displayId(resource.idPrefix, row.id),
  }));
}

/** Options are open to whoever may use the resource, or any screen that refers to it. */
export function optionPermissions(catalogue: Catalogue, resource: Resource): string[] {
  const users = [resource, ...referringFields(catalogue, resource).map(({ owner }) => owner)];
  return [...new Set(users.flatMap(({ permissions }) => Object.values(permissions).flat()))];
}

function referringFields(catalogue: Catalogue, resource: Resource) {
  return catalogue.all.flatMap((owner) =>
    Object.values(owner.fields).flatMap((field) =>
      'target' in field && field.target === resource.name ? [{ owner, field }] : [],
    ),
  );
}
