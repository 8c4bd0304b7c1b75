import type { SavedView } from '../../../contract/calls/views';
import { filterInQuery, queryWithFilter } from '../../../contract/view-query';
import type { ListFilter } from '../../providers/list-query';

/** A saved view's filter, and the query of the address that opens it. */
export function viewAddress({ id, query }: SavedView): { filter: ListFilter; search: string } {
  const filter = filterInQuery(query);
  return { filter, search: queryWithFilter(query, { ...filter, saved_view: id }) };
}
