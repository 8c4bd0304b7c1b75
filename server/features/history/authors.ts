import { authorCalls } from '../../../contract/calls/history';
import type { Resource } from '../../../resources/define/resource';
import { implementFor, type Route } from '../../http/route';
import type { Reader } from '../../records/core/reader';
import { readRow } from '../../records/read';

/** Returns the route that tells a form with a conflict who wrote each value. `updated_by` names only the last person. */
export function authorRoutes(reader: Reader, resource: Resource): Route[] {
  return implementFor(resource, authorCalls, {
    async 'GET {resource}/changed_by/:id'({ params, query }) {
      const { version } = await readRow(reader, resource, params.id);
      // Each new version has one history entry.
      const entries = await reader.db
        .selectFrom('audit')
        .select(['user_name', 'changes'])
        .where('resource', '=', resource.table)
        .where('record_id', '=', params.id)
        .where('action', 'in', ['update', 'restore'])
        .orderBy('id', 'desc')
        .limit(Math.max(0, version - query.since_version))
        .execute();

      const authors: Record<string, string[]> = {};
      for (const { user_name, changes } of entries.toReversed()) {
        if (user_name === null) continue;
        for (const name of Object.keys(JSON.parse(changes ?? '{}')))
          authors[name] = [...new Set([...(authors[name] ?? []), user_name])];
      }
      return authors;
    },
  });
}
