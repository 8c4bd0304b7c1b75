import { TableSortLabel } from '@mui/material';
import { useListContext } from 'react-admin';
import { ColumnFilter } from './ColumnFilter';
import type { Column } from './columns';

/** A column's name, which sorts by it, and its filter. */
export function ColumnHeading({ column }: { column: Column }) {
  const { setSort } = useListContext();
  const { key, heading, isSortable, direction, filter } = column;
  return (
    <>
      {isSortable ? (
        <TableSortLabel
          active={direction !== undefined}
          direction={direction}
          hideSortIcon
          onClick={() => setSort({ field: key, order: direction === 'asc' ? 'DESC' : 'ASC' })}
        >
          {heading}
        </TableSortLabel>
      ) : (
        <span>{heading}</span>
      )}
      {filter && <ColumnFilter column={column} kind={filter} />}
    </>
  );
}
