import { Skeleton } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useListContext } from 'react-admin';
import type { Resource } from '../../../resources/define';
import { FieldValue } from '../../fields/FieldValue';
import { useApi, useI18n, useProfile } from '../../providers';
import type { Column } from './columns';

/**
 * Returns a function that draws the total of a column's amounts, or undefined if the list shows none. A total covers
 * every row that the search and filters select, on any page.
 */
export function useTotals(resource: Resource, columns: readonly Column[]) {
  const api = useApi();
  const i18n = useI18n();
  const { hasExtension } = useProfile();
  const { filterValues, filter, total: rows = 0 } = useListContext();
  const fields = columns.filter(({ hasTotal }) => hasTotal).map(({ name }) => name);
  const params = { fields, filter: { ...filterValues, ...filter } };
  const isShown = hasExtension('totals') && fields.length > 0 && rows > 0;

  const { data: totals, error } = useQuery({
    queryKey: [resource.name, 'totals', params],
    queryFn: () => api.getTotals(resource.name, params),
    enabled: isShown,
  });

  function totalOf(name: string) {
    if (error) return <span title={i18n.errorMessage(error)}>-</span>;
    return totals ? <FieldValue resource={resource} name={name} row={totals} /> : <Skeleton />;
  }
  return isShown ? totalOf : undefined;
}
