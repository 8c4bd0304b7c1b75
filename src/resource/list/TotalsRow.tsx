import { Skeleton, TableCell, TableFooter, TableRow } from '@mui/material';
import { useQuery } from '@tanstack/react-query';
import { useListContext } from 'react-admin';
import type { Resource } from '../../../resources/define';
import { FieldValue } from '../../fields/FieldValue';
import { useApi, useI18n, useProfile } from '../../providers';
import { PINNED } from './cell-styles';
import type { Column } from './columns';

const FOOTER = {
  position: 'sticky',
  bottom: 0,
  '& td': { bgcolor: 'background.default', color: 'text.primary', typography: 'body1', fontWeight: 700 },
};

interface TotalsRowProps {
  resource: Resource;
  columns: readonly Column[];
  hasDetail: boolean;
}

/** The totals under a table's amounts. They cover every row that the search and filters select, on any page. */
export function TotalsRow({ resource, columns, hasDetail }: TotalsRowProps) {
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
  if (!isShown) return null;

  function totalOf(name: string) {
    if (error) return <span title={i18n.errorMessage(error)}>-</span>;
    return totals ? <FieldValue resource={resource} name={name} row={totals} /> : <Skeleton />;
  }

  return (
    <TableFooter sx={FOOTER}>
      <TableRow>
        <TableCell colSpan={hasDetail ? 3 : 2} title={i18n.t('totalOfAll')} sx={{ pl: 2 }}>
          {i18n.t('total')}
        </TableCell>
        {columns.slice(1).map(({ name, hasTotal }) => (
          <TableCell key={name} align="right">
            {hasTotal && totalOf(name)}
          </TableCell>
        ))}
        <TableCell sx={PINNED} />
      </TableRow>
    </TableFooter>
  );
}
