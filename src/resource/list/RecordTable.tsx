import { Box, LinearProgress, Skeleton } from '@mui/material';
import { useRef } from 'react';
import { useListContext } from 'react-admin';
import type { Row } from '../../../resources/define';
import { useI18n, useProfile } from '../../providers';
import { useIsPhone } from '../../ui';
import { Slot } from '../custom';
import { MergeButton } from '../merge/MergeButton';
import { useColumns } from './columns';
import { EmptyList } from './EmptyList';
import { Pager } from './Pager';
import { RecordCards } from './RecordCards';
import { ScrollingTable } from './ScrollingTable';
import { SelectionBar } from './SelectionBar';
import { TableToolbar } from './TableToolbar';
import { useRowActions, type RowActionOptions } from './use-row-actions';

interface RecordTableProps extends RowActionOptions {
  /** It is the page's own list. Otherwise it is a child table, which has no filter panel and leaves out the parent's column. */
  isPage?: boolean;
}

/** The toolbar, rows and pager of every list, over the list context around it. On a phone the rows are cards. */
export function RecordTable({ isPage, ...options }: RecordTableProps) {
  const { resource, readOnly } = options;
  const { data = [], isPending, isFetching, error, selectedIds } = useListContext<Row>();
  const { showsAction } = useProfile();
  const { t, label } = useI18n();
  const isPhone = useIsPhone();
  const columns = useColumns(resource, isPage ? undefined : resource.parent?.field);
  const container = useRef<HTMLDivElement>(null);
  // The button that had the focus goes with its row.
  const actions = useRowActions(options, () => container.current?.focus({ preventScroll: true }));

  const rows = error ? [] : data;
  const placeholder =
    isPending && !error
      ? Array.from({ length: isPage ? 10 : 3 }, (_, at) => <Skeleton key={at} height={44} sx={{ mx: 2 }} />)
      : rows.length === 0 && <EmptyList canAdd={!readOnly && showsAction('create', resource)} />;
  const props = { rows, columns: columns.shown, actions, placeholder };

  return (
    <>
      <TableToolbar resource={resource} columns={columns} hasPanel={Boolean(isPage && resource.panel)}>
        <SelectionBar onDelete={actions.remove || undefined} isDeleting={actions.isDeleting}>
          {!readOnly && <Slot content={actions.custom.bulkActions} />}
          {!readOnly && <MergeButton resource={resource} />}
        </SelectionBar>
      </TableToolbar>
      <Box sx={{ height: 2 }}>
        {isFetching && !isPending && <LinearProgress aria-label={t('loading')} sx={{ height: 2 }} />}
      </Box>
      <Box ref={container} tabIndex={-1} sx={{ borderTop: 1, borderColor: 'divider' }}>
        {isPhone ? <RecordCards {...props} /> : <ScrollingTable {...props} isTall={isPage} />}
      </Box>
      <Pager name={label(resource.label)} />
      {/* Room to scroll the pager out from under the selection's bar. */}
      {isPhone && selectedIds.length > 0 && <Box sx={{ height: 88 }} />}
    </>
  );
}
