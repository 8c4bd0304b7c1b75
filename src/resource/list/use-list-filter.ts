import { useListContext } from 'react-admin';
import type { Filter } from '../../../contract/filters';
import type { ListFilter } from '../../providers/list-query';

/** The search, column filters and panel of the list around. Any change goes back to the first page. */
export function useListFilter() {
  const { filterValues, setFilters } = useListContext();
  const given: ListFilter = filterValues;
  // It comes from the address, which anyone can type.
  const filters = Array.isArray(given.filters)
    ? given.filters.filter((filter) => typeof filter?.field === 'string')
    : [];
  const { search = '', filters: _filters, tab, saved_view, ...panel } = given;

  return {
    search: String(search),
    filters,
    panel,
    tab,
    savedViewId: saved_view,
    isFiltered: search !== '' || filters.length > 0 || Object.keys(panel).length > 0,
    setSearch: (text: string) => setFilters({ ...given, search: text }),
    setPanel: (values: ListFilter) => setFilters({ tab, saved_view, search, filters, ...values }),
    setColumnFilter: (key: string, filter?: Filter) =>
      setFilters({
        ...given,
        filters: [...filters.filter(({ field }) => field !== key), ...(filter ? [filter] : [])],
      }),
    reset: () => setFilters({ tab, saved_view }),
    leaveTab: () => setFilters({ search, filters, ...panel }),
  };
}
