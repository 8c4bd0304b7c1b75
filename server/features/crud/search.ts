import { displayId } from '../../../contract/display-id';
import type { SearchHit } from '../../../contract/calls/crud';
import type { Language } from '../../../contract/label';
import { amountOf, fieldText, shownKey } from '../../../resources/define/fields';
import { isView, type Resource } from '../../../resources/define/resource';
import { hasAnyPermission, type Actor } from '../../records/core/actor';
import { listIds } from '../../records/list';
import { readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';

const HITS_PER_RESOURCE = 5;

/** Returns a few hits from each resource that the actor may view. */
export async function searchAllResources(
  reader: Reader,
  actor: Actor,
  search: string,
  language: Language,
): Promise<SearchHit[]> {
  if (!search) return [];
  const viewable = reader.catalogue.all.filter(({ permissions }) =>
    hasAnyPermission(actor, permissions.view),
  );
  // A view is searched only if the actor may not view its table's own resource.
  const searched = viewable.filter(
    (each) => !isView(each) || !viewable.some(({ name }) => name === each.table),
  );

  const hits: SearchHit[] = [];
  for (const resource of searched) hits.push(...(await searchResource(reader, resource, search, language)));
  return hits;
}

async function searchResource(
  reader: Reader,
  resource: Resource,
  search: string,
  language: Language,
): Promise<SearchHit[]> {
  const { name, fields, title, parent, route } = resource;
  const searched = Object.entries(fields).filter(([, field]) => field.search);
  // A child's references are not searched, or a port's name would bring up five statuses at that port.
  const searchIn = searched.filter(([, field]) => route || !('target' in field)).map(([key]) => key);
  const sort = [{ column: 'id', descending: true }];
  const ids = await listIds(reader, resource, { search, searchIn, sort, limit: HITS_PER_RESOURCE });

  return (await readRows(reader, resource, ids)).map((row) => ({
    resource: name,
    id: row.id,
    display_id: displayId(resource.idPrefix, row.id),
    title: typeof row[title] === 'string' ? row[title].slice(0, 100) : null,
    detail: searched
      .filter(([key]) => key !== title)
      .flatMap(([key, field]) =>
        amountOf(field)
          ? fieldText({ name: key, field, row, language, timeZone: reader.timeZone })
          : row[shownKey(key, field)],
      )
      .map((value) => (typeof value === 'object' ? Object.values(value ?? {})[0] : value))
      .filter(Boolean)
      .join(' · ')
      .slice(0, 200),
    parent_id: parent ? Number(row[parent.field]) || null : null,
  }));
}
