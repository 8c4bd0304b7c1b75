import { TableCell, TableFooter, TableRow } from '@mui/material';
import type { Resource } from '../../../resources/define';
import { useI18n } from '../../providers';
import { PINNED } from './cell-styles';
import type { Column } from './columns';
import { useTotals } from './use-totals';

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

export function TotalsRow({ resource, columns, hasDetail }: TotalsRowProps) {
  const i18n = useI18n();
  const totalOf = useTotals(resource, columns);
  if (!totalOf) return null;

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
