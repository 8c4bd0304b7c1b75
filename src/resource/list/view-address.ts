import type { SavedView } from '../../../contract/calls/views';
import { isObject } from '../../../contract/envelope';
import type { ListFilter } from '../../providers/list-query';

/** A saved view's filter, and the query of the address that opens it. A program may have stored any text as its query. */
export function viewAddress({ id, query }: SavedView): { filter: ListFilter; search: string } {
  const search = new URLSearchParams(query);
  const filter = parseFilter(search.get('filter'));
  search.set('filter', JSON.stringify({ ...filter, saved_view: id }));
  return { filter, search: String(search) };
}

function parseFilter(json: string | null): ListFilter {
  try {
    const filter: unknown = JSON.parse(json ?? '{}');
    return isObject(filter) ? filter : {};
  } catch {
    return {};
  }
}
