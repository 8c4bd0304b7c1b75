import { Box, TableCell, TableHead, TableRow } from '@mui/material';
import { useI18n } from '../../providers';
import { ICON_CELL, PINNED } from './cell-styles';
import { PageCheckbox } from './Checkboxes';
import { ColumnHeading } from './ColumnHeading';
import type { Column } from './columns';

/** Like a long name, a heading takes a second line where the table would otherwise be too wide. */
const HEADING = {
  display: 'inline-flex',
  alignItems: 'center',
  verticalAlign: 'middle',
  whiteSpace: 'normal',
  lineHeight: 1.2,
};

export function HeaderRow({ columns, hasDetail }: { columns: readonly Column[]; hasDetail: boolean }) {
  const { t } = useI18n();
  return (
    <TableHead>
      <TableRow>
        <TableCell sx={ICON_CELL}>
          <PageCheckbox />
        </TableCell>
        {hasDetail && <TableCell sx={ICON_CELL}>{t('detail')}</TableCell>}
        {columns.map((column) => (
          <TableCell
            key={column.name}
            align={column.amount && 'right'}
            sortDirection={column.direction ?? false}
            sx={{ width: column.name === 'id' ? '1%' : undefined, pr: column.filter && 0 }}
          >
            <Box sx={HEADING}>
              <ColumnHeading column={column} />
            </Box>
          </TableCell>
        ))}
        <TableCell sx={{ ...PINNED, bgcolor: 'background.default' }}>{t('action')}</TableCell>
      </TableRow>
    </TableHead>
  );
}
