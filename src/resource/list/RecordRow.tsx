import { TableCell, TableRow } from '@mui/material';
import type { MouseEvent } from 'react';
import { useListContext } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import type { Row } from '../../../resources/define';
import { useRow } from '../../providers';
import { ICON_CELL, PINNED } from './cell-styles';
import { CellValue } from './CellValue';
import { RowCheckbox } from './Checkboxes';
import type { Column } from './columns';
import { DetailButton, RowButtons } from './RowButtons';
import type { RowActions } from './use-row-actions';

interface RecordRowProps {
  columns: readonly Column[];
  actions: RowActions;
  onClick(event: MouseEvent): void;
}

const ONE_LINE = { maxWidth: 280, overflow: 'hidden', textOverflow: 'ellipsis' };
const WRAPPED = { ...ONE_LINE, maxWidth: 320, py: 0.25, whiteSpace: 'normal', lineHeight: 1.3 };

/** A text of more characters than this is not squeezed into a column as narrow as its longest word. */
const LONG = 18;

function styleOf({ name, isReason, wraps, text }: Column, row: Row) {
  if (name === 'id') return { color: 'text.secondary' };
  if (isReason) return { ...WRAPPED, minWidth: 130, fontSize: '0.75rem' };
  if (!wraps) return ONE_LINE;
  return text(row).length > LONG ? { ...WRAPPED, minWidth: 104 } : WRAPPED;
}

export function RecordRow({ columns, actions, onClick }: RecordRowProps) {
  const { resource, detailPath } = actions;
  const row = useRow(resource);
  const { id } = row;
  const { selectedIds } = useListContext<Row>();

  return (
    <TableRow hover selected={selectedIds.includes(id)} onClick={onClick}>
      <TableCell sx={ICON_CELL}>
        <RowCheckbox id={id} name={displayId(resource.idPrefix, id)} />
      </TableCell>
      {detailPath && (
        <TableCell sx={ICON_CELL}>
          <DetailButton actions={actions} path={detailPath} />
        </TableCell>
      )}
      {columns.map((column) => (
        <TableCell key={column.name} align={column.amount && 'right'} sx={styleOf(column, row)}>
          <CellValue column={column} actions={actions} />
        </TableCell>
      ))}
      <TableCell sx={{ ...PINNED, pl: 0, pr: 0.5 }}>
        <RowButtons actions={actions} whenNone="-" />
      </TableCell>
    </TableRow>
  );
}
