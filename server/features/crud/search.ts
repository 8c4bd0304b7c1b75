import { displayId } from '../../../contract/display-id';
import type { SearchHit } from '../../../contract/calls/crud';
import { shownKey } from '../../../resources/define/fields';
import { isView, type Resource } from '../../../resources/define/resource';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import { listIds } from '../../records/list';
import { readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';

const HITS = 5;

/** A few hits from each resource that the actor may view. */
export async function searchAllResources(reader: Reader, actor: Actor, search: string): Promise<SearchHit[]> {
  if (!search) return [];
  const viewable = reader.catalogue.all.filter(({ permissions }) =>
    hasAnyPermission(actor, permissions.view),
  );
  // A view is searched only if the actor may not view its table's own resource.
  const searched = viewable.filter(
    (each) => !isView(each) || !viewable.some(({ name }) => name === each.table),
  );

  const hits: SearchHit[] = [];
  for (const resource of searched) hits.push(...(await hitsIn(reader, resource, search)));
  return hits;
}

async function hitsIn(reader: Reader, resource: Resource, search: string): Promise<SearchHit[]> {
  const { name, fields, title, parent, route } = resource;
  const searched = Object.entries(fields).filter(([, field]) => field.search);
  // A child is not listed for every name that it refers to, or a port's name would bring up five of its statuses.
  const own = searched.filter(([, field]) => route || !('target' in field)).map(([key]) => key);
  const ids = await listIds(reader, resource, {
    search,
    searchIn: own,
    sort: [{ column: 'id', descending: true }],
    limit: HITS,
  });

  return (await readRows(reader, resource, ids)).map((row) => ({
    resource: name,
    id: row.id,
    display_id: displayId(resource.idPrefix, row.id),
    title: typeof row[title] === 'string' ? row[title].slice(0, 100) : null,
    detail: searched
      .flatMap(([key, field]) => (key === title ? [] : [row[shownKey(key, field)]].flat()))
      .map((value) => (typeof value === 'object' ? Object.values(value ?? {})[0] : value))
      .filter(Boolean)
      .join(' · ')
      .slice(0, 200),
    parent_id: parent ? Number(row[parent.field]) || null : null,
  }));
}
