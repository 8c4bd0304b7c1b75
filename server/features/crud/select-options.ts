import type { ListParameters } from '../../../contract/calls/crud';
import { displayId } from '../../../contract/display-id';
import type { Filter } from '../../../contract/filters';
import { referringFields } from '../../../resources/define/catalogue';
import { LIMITS } from '../../../contract/limits';
import type { Resource } from '../../../resources/define/resource';
import { listIds } from '../../records/list';
import { equalityFilters } from '../../records/selection';
import { pickFields, readRows } from '../../records/read';
import type { Actor } from '../../records/core/actor';
import type { Reader } from '../../records/core/reader';

const DEFAULT_LIMIT = 25;

/** Returns a select's options: each record's id, its title as `name`, and only the other fields that a select needs. */
export async function listOptions(reader: Reader, actor: Actor, resource: Resource, query: ListParameters) {
  const { title, hint, otherNames, active, orderBy, parent } = resource;
  const ofParent = (id: Filter['value']): Filter[] =>
    parent && id ? [{ field: parent.field, condition: 'equal', value: id }] : [];
  const existing = (...names: (string | undefined)[]) =>
    names.flatMap((name) => (name && resource.fields[name] ? [name] : []));
  const shown = existing(title, hint);
  // Of the filters, only the parent applies. The others would reveal fields that the caller may not view.
  const parentFilter = query.filters.findLast(({ field }) => field === parent?.field);
  let wanted = query.ids;
  for (const rules of query.include_inactive ? [] : reader.rulesFor(resource.table)) {
    const choosable = await rules.choosableIds?.(reader, actor);
    if (choosable) wanted = choosable.filter((id) => wanted?.includes(id) ?? true);
  }
  const ids = await listIds(reader, resource, {
    ids: wanted,
    filters: [
      ...ofParent(parentFilter?.value),
      ...(active && !query.include_inactive ? equalityFilters({ [active]: 1 }) : []),
    ],
    search: query.search,
    searchIn: [...shown, ...existing(otherNames)],
    first: ofParent(query.prefer)[0],
    sort: existing(orderBy, title).map((column) => ({ column })),
    limit: Math.min(query.limit ?? query.ids?.length ?? DEFAULT_LIMIT, LIMITS.pageSize),
  });
  const carried = referringFields(reader.catalogue, resource).flatMap(({ field }) => field.carry ?? []);
  const rows = await readRows(reader, resource, ids);
  return rows.map((row) => ({
    id: row.id,
    ...pickFields(resource, row, [...shown, ...carried]),
    name: String(row[title] ?? displayId(resource.idPrefix, row.id)),
  }));
}
