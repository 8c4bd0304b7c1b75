import { Box, Table, TableBody, TableContainer } from '@mui/material';
import { useEffect, useRef, type ReactNode } from 'react';
import { RecordContextProvider, useListContext } from 'react-admin';
import type { Row } from '../../../resources/define';
import { useI18n } from '../../providers';
import type { Column } from './columns';
import { HeaderRow } from './HeaderRow';
import { RecordRow } from './RecordRow';
import { TotalsRow } from './TotalsRow';
import type { RowActions } from './use-row-actions';
import { useRowClicks } from './use-row-clicks';

const HEIGHT = 500;
const TOTALS_HEIGHT = 45;

/** On a laptop, a few pixels less between the columns let one more fit. */
const DENSE = { '@media (max-width: 1399px)': { '& :is(td, th) + :is(td, th)': { pl: 0.5 } } };

export interface RowsProps {
  rows: readonly Row[];
  columns: readonly Column[];
  actions: RowActions;
  /** Stands in for the rows while they load, or when there are none. */
  placeholder: ReactNode;
}

/** A list's rows under a header that stays in sight. `isTall` keeps its full height, so that paging moves nothing. */
export function ScrollingTable({
  rows,
  columns,
  actions,
  placeholder,
  isTall,
}: RowsProps & { isTall?: boolean }) {
  const { resource, detailPath } = actions;
  const { label } = useI18n();
  const { isFetching, error, page, sort, onToggleItem } = useListContext<Row>();
  const click = useRowClicks((row) => onToggleItem(row.id), actions.open);
  const container = useRef<HTMLDivElement>(null);
  // Another page starts at its first row.
  useEffect(() => void container.current?.scrollTo({ top: 0 }), [page, sort]);

  const height = HEIGHT + (columns.some(({ hasTotal }) => hasTotal) ? TOTALS_HEIGHT : 0);
  return (
    <TableContainer ref={container} sx={{ [isTall ? 'height' : 'maxHeight']: height }}>
      <Table sx={DENSE} stickyHeader aria-label={label(resource.label)} aria-busy={isFetching}>
        <HeaderRow columns={columns} hasDetail={Boolean(detailPath)} />
        <TableBody>
          {rows.map((row) => (
            <RecordContextProvider key={row.id} value={row}>
              <RecordRow columns={columns} actions={actions} onClick={(event) => click(row, event)} />
            </RecordContextProvider>
          ))}
        </TableBody>
        {!error && <TotalsRow resource={resource} columns={columns} hasDetail={Boolean(detailPath)} />}
      </Table>
      <Box sx={{ position: 'sticky', left: 0 }}>{placeholder}</Box>
    </TableContainer>
  );
}
