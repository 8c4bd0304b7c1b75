import { Checkbox, TableCell, TableHead, TableRow, TableSortLabel } from '@mui/material';
import { useListContext } from 'react-admin';
import type { Row } from '../../../resources/define';
import { catalogue, useI18n } from '../../providers';
import { isOrderedByFilter } from '../../providers/list-query';
import { ICON_CELL, PINNED } from './cell-styles';
import { ColumnFilter } from './ColumnFilter';
import type { Column } from './columns';

export function HeaderRow({ columns, hasDetail }: { columns: readonly Column[]; hasDetail: boolean }) {
  const { t } = useI18n();
  const {
    data: rows = [],
    sort,
    setSort,
    filterValues,
    resource,
    selectedIds,
    onSelect,
  } = useListContext<Row>();
  const sortedBy = isOrderedByFilter(catalogue.get(resource), { sort, filter: filterValues })
    ? undefined
    : sort.field;
  const selected = rows.filter(({ id }) => selectedIds.includes(id)).length;
  const isAllSelected = selected > 0 && selected === rows.length;
  const onOtherPages = selectedIds.filter((id) => !rows.some((row) => row.id === id));

  return (
    <TableHead>
      <TableRow>
        <TableCell sx={ICON_CELL}>
          <Checkbox
            size="small"
            checked={isAllSelected}
            indeterminate={selected > 0 && !isAllSelected}
            onChange={() => onSelect([...onOtherPages, ...(isAllSelected ? [] : rows.map(({ id }) => id))])}
            slotProps={{ input: { 'aria-label': t('selectAll') } }}
          />
        </TableCell>
        {hasDetail && <TableCell sx={ICON_CELL}>{t('detail')}</TableCell>}
        {columns.map((column) => {
          const direction = sortedBy !== column.key ? undefined : sort.order === 'ASC' ? 'asc' : 'desc';
          return (
            <TableCell
              key={column.name}
              align={column.amount && 'right'}
              sortDirection={direction ?? false}
              sx={column.name === 'id' ? { width: '1%' } : undefined}
            >
              {column.isSortable ? (
                <TableSortLabel
                  active={direction !== undefined}
                  direction={direction}
                  hideSortIcon
                  onClick={() => setSort({ field: column.key, order: direction === 'asc' ? 'DESC' : 'ASC' })}
                >
                  {column.heading}
                </TableSortLabel>
              ) : (
                column.heading
              )}
              {column.filter && <ColumnFilter column={column} kind={column.filter} />}
            </TableCell>
          );
        })}
        <TableCell sx={{ ...PINNED, bgcolor: 'background.default' }}>{t('action')}</TableCell>
      </TableRow>
    </TableHead>
  );
}
