import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { displayId } from '../../../contract/display-id';
import type { SearchHit } from '../../../contract/calls/crud';
import { shownKey } from '../../../resources/define/fields';
import { isView, type Resource } from '../../../resources/define/resource';
import { hasAnyPermission } from '../../records/core/actor';
import { actorOf, SIGNED_IN } from '../../http/access';
import { answer } from '../../http/envelope';
import { parseParameters, textParameter } from '../../http/parameters';
import { listIds } from '../../records/list';
import { readRows } from '../../records/read';
import type { Reader } from '../../records/core/reader';

const HITS = 5;
const searchQuery = z.object({ q: textParameter.default('') });

/** A few hits from each resource that the caller may view. */
export function searchRoute(api: FastifyInstance, reader: Reader): void {
  api.get('/search', SIGNED_IN, async (request) => {
    const { q } = parseParameters(searchQuery, request.query);
    const viewable = reader.catalogue.all.filter(({ permissions }) =>
      hasAnyPermission(actorOf(request), permissions.view),
    );
    // A view stands in only for a table that the caller cannot see otherwise.
    const searched = viewable.filter(
      (each) => !isView(each) || !viewable.some(({ name }) => name === each.table),
    );

    const hits: SearchHit[] = [];
    for (const resource of q ? searched : []) hits.push(...(await hitsIn(reader, resource, q)));
    return answer(request, 'ok', hits);
  });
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
