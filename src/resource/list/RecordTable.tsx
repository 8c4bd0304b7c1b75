import { Box, LinearProgress, Skeleton, Table, TableBody, TableContainer } from '@mui/material';
import { useEffect, useRef } from 'react';
import { RecordContextProvider, useListContext } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Row } from '../../../resources/define';
import { type Resource } from '../../../resources/define/resource';
import { useI18n, useProfile } from '../../providers';
import { useConfirm } from '../../ui';
import { Slot, useCustom } from '../custom';
import { FieldList } from '../detail/FieldList';
import { HistoryButton } from '../history/HistoryButton';
import { showPathOf } from '../paths';
import { MergeButton } from '../merge/MergeButton';
import { useColumns } from './columns';
import { EmptyList } from './EmptyList';
import { HeaderRow } from './HeaderRow';
import { Pager } from './Pager';
import { RecordRow } from './RecordRow';
import { SelectionBar } from './SelectionBar';
import { TableToolbar } from './TableToolbar';
import { TotalsRow } from './TotalsRow';
import { useDeletion } from './use-deletion';
import { useRowClicks } from './use-row-clicks';

const HEIGHT = 500;
const TOTALS_HEIGHT = 45;

interface RecordTableProps {
  resource: Resource;
  /** It is given only the id while the rows are being loaded again, since they may be outdated. */
  onEdit(row: { id: number }): unknown;
  readOnly?: boolean;
  /**
   * It is the page's own table, and keeps its full height however few rows it has, so that paging moves
   * nothing. Otherwise it is a child table, which leaves out the parent's column.
   */
  isTall?: boolean;
}

/** The table of every list, over the list context around it. */
export function RecordTable({ resource, onEdit, isTall, readOnly }: RecordTableProps) {
  const { data: rows = [], isPending, isFetching, error, page, sort, onToggleItem } = useListContext<Row>();
  const custom = useCustom(resource.name) ?? {};
  const { editPath, showPath } = custom;
  const { can, showsAction } = useProfile();
  const i18n = useI18n();
  const navigate = useNavigate();
  const columns = useColumns(resource, isTall ? undefined : resource.parent?.field);
  const confirm = useConfirm();
  const container = useRef<HTMLDivElement>(null);
  // Another page starts at its first row.
  useEffect(() => void container.current?.scrollTo({ top: 0 }), [page, sort]);
  // The button that had the focus goes with its row.
  const { remove, isDeleting } = useDeletion(resource, () =>
    container.current?.focus({ preventScroll: true }),
  );
  const state = { listSearch: useLocation().search };
  const canEdit = !readOnly && showsAction('update', resource);
  const canDelete = !readOnly && showsAction('delete', resource);
  const edit = (row: Row) => onEdit(isFetching ? { id: row.id } : row);

  const detailPath = resource.detail && can('view', resource) && ((row: Row) => showPathOf(resource, row.id));
  const actions = { detailPath, state, edit: canEdit && edit, remove: canDelete && remove };
  const click = useRowClicks(
    (row) => onToggleItem(row.id),
    (row) => {
      const path = canEdit ? editPath : (showPath ?? detailPath);
      if (path) void navigate(path(row), { state });
      else if (canEdit) edit(row);
      // A cell has one line, and a viewer may need the rest.
      else
        void confirm({
          title: i18n.label(resource.label),
          detail: (
            <>
              <FieldList resource={resource} names={resource.columns} row={row} />
              <Box sx={{ mt: 2, ml: -1 }}>
                <HistoryButton resource={resource} id={row.id} />
              </Box>
            </>
          ),
        });
    },
  );

  const height = HEIGHT + (columns.shown.some(({ hasTotal }) => hasTotal) ? TOTALS_HEIGHT : 0);

  return (
    <>
      <TableToolbar resource={resource} columns={columns}>
        <SelectionBar onDelete={canDelete ? remove : undefined} isDeleting={isDeleting}>
          {!readOnly && <Slot content={custom.bulkActions} />}
          {!readOnly && <MergeButton resource={resource} />}
        </SelectionBar>
      </TableToolbar>
      <Box sx={{ height: 2 }}>
        {isFetching && !isPending && <LinearProgress aria-label={i18n.t('loading')} sx={{ height: 2 }} />}
      </Box>
      <TableContainer
        ref={container}
        tabIndex={-1}
        sx={{ [isTall ? 'height' : 'maxHeight']: height, outline: 0, borderTop: 1, borderColor: 'divider' }}
      >
        <Table stickyHeader aria-label={i18n.label(resource.label)} aria-busy={isFetching}>
          <HeaderRow columns={columns.shown} hasDetail={Boolean(detailPath)} />
          <TableBody>
            {!error &&
              rows.map((row) => (
                <RecordContextProvider key={row.id} value={row}>
                  <RecordRow
                    {...{ resource, custom, ...actions }}
                    columns={columns.shown}
                    onClick={(event) => click(row, event)}
                  />
                </RecordContextProvider>
              ))}
          </TableBody>
          {!error && (
            <TotalsRow resource={resource} columns={columns.shown} hasDetail={Boolean(detailPath)} />
          )}
        </Table>
        <Box sx={{ position: 'sticky', left: 0 }}>
          {isPending && !error
            ? Array.from({ length: isTall ? 10 : 3 }, (_, at) => (
                <Skeleton key={at} height={44} sx={{ mx: 2 }} />
              ))
            : (error || rows.length === 0) && (
                <EmptyList canAdd={!readOnly && showsAction('create', resource)} />
              )}
        </Box>
      </TableContainer>
      <Pager name={i18n.label(resource.label)} />
    </>
  );
}
