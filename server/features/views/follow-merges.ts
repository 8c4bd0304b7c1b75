import type { SavedView } from '../../../contract/calls/views';
import { filterInQuery, queryWithFilter } from '../../../contract/view-query';
import { carriedKey, isReference } from '../../../resources/define/fields/reference';
import { panelField, type Resource } from '../../../resources/define/resource';
import type { Reader } from '../../records/core/reader';
import { readRows } from '../../records/read';

/** Where a view filters by a record that has been merged into another, it comes to filter by the one that was kept. */
export async function followMerges(reader: Reader, resource: Resource, view: SavedView): Promise<SavedView> {
  const filter = filterInQuery(view.query);
  const changes: Record<string, unknown> = {};
  for (const [name, each] of Object.entries(resource.panel ?? {})) {
    const field = panelField(resource, each);
    if (!isReference(field) || each.isCaller || !filter[name]) continue;
    const target = reader.catalogue.get(field.target);
    const merged = await reader.db
      .selectFrom('former_name')
      .select(['former_id', 'record_id'])
      .where('resource', '=', target.table)
      .execute();
    const keptIds = merged
      .filter(({ former_id }) => former_id === Number(filter[name]))
      .map(({ record_id }) => record_id);
    const [kept] = await readRows(reader, target, keptIds.slice(0, 1));
    if (kept) Object.assign(changes, { [name]: kept.id, [carriedKey(name, 'name')]: kept[target.title] });
  }
  return Object.keys(changes).length === 0
    ? view
    : { ...view, query: queryWithFilter(view.query, { ...filter, ...changes }) };
}
