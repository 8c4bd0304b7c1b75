import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Skeleton from '@mui/material/Skeleton';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableContainer from '@mui/material/TableContainer';
import { useEffect, useRef, type ComponentType } from 'react';
import { useListContext } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import { adminPath } from '../../../contract/paths';
import { detailRoute, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { useConfirm } from '../../ui/use-confirm';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { FieldList } from '../detail/FieldList';
import { HistoryButton } from '../history/HistoryButton';
import { useColumns, type CellOverrides } from './columns';
import { EmptyList } from './EmptyList';
import { HeaderRow } from './HeaderRow';
import { Pager } from './Pager';
import { RecordRow, type RowActions } from './RecordRow';
import { TableToolbar } from './TableToolbar';
import { useDeletion } from './use-deletion';
import { useRowClicks } from './use-row-clicks';

const HEIGHT = 500;

/** How a hand-written page departs from the generated table. */
export interface TableExtras {
  cells?: CellOverrides;
  /** A page that edits a row, instead of the modal. */
  editPath?(row: Row): string;
  /** A page that shows a row, for those who cannot edit it. */
  viewPath?(row: Row): string;
  readOnly?: boolean;
  /** More that can be done with the selected rows. */
  BulkActions?: ComponentType<{ rows: readonly Row[] }>;
}

interface RecordTableProps extends TableExtras {
  resource: Resource;
  onEdit(row: Row): unknown;
  /**
   * It is the page's own table, and keeps its full height however few rows it has, so that paging moves
   * nothing. Otherwise it is a child table, which leaves out the parent's column.
   */
  isTall?: boolean;
}

/** The table of every list, over the list context around it. */
export function RecordTable({
  resource,
  onEdit,
  isTall,
  cells,
  editPath,
  viewPath,
  readOnly,
  BulkActions,
}: RecordTableProps) {
  const {
    data: rows = [],
    isPending,
    isFetching,
    error,
    page,
    sort,
    selectedIds,
    onToggleItem,
  } = useListContext<Row>();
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
  const [canEdit, canDelete] = [
    !readOnly && showsAction('update', resource),
    !readOnly && showsAction('delete', resource),
  ];

  const actions: RowActions = {
    detailPath:
      resource.detail && can('view', resource)
        ? (row) => adminPath(detailRoute(resource, row.id))
        : undefined,
    viewPath: canEdit ? undefined : viewPath,
    edit: canEdit ? { path: editPath, state, open: onEdit } : undefined,
    links: (resource.links ?? []).filter(({ needs }) => can(needs, resource)),
    remove: canDelete ? (row) => void remove([row]) : undefined,
  };
  const click = useRowClicks(
    (row) => onToggleItem(row.id),
    (row) => {
      const path = canEdit ? editPath : (viewPath ?? actions.detailPath);
      if (path) void navigate(path(row), { state });
      else if (canEdit) onEdit(row);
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
  // Only rows in sight count as selected, so that nothing unseen is ever deleted.
  const selected = rows.filter(({ id }) => selectedIds.includes(id));

  return (
    <>
      <TableToolbar
        resource={resource}
        columns={columns}
        selected={selected.length}
        onDelete={canDelete ? () => void remove(selected) : undefined}
        isDeleting={isDeleting}
      >
        {BulkActions && <BulkActions rows={selected} />}
      </TableToolbar>
      <Box sx={{ height: 2 }}>
        {isFetching && !isPending && <LinearProgress aria-label={i18n.t('loading')} sx={{ height: 2 }} />}
      </Box>
      <TableContainer
        ref={container}
        tabIndex={-1}
        sx={{ [isTall ? 'height' : 'maxHeight']: HEIGHT, outline: 0, borderTop: 1, borderColor: 'divider' }}
      >
        <Table stickyHeader aria-label={i18n.label(resource.label)} aria-busy={isFetching}>
          <HeaderRow columns={columns.shown} hasDetail={actions.detailPath !== undefined} />
          <TableBody>
            {!error &&
              rows.map((row) => (
                <RecordRow
                  key={row.id}
                  resource={resource}
                  row={row}
                  columns={columns.shown}
                  cells={cells}
                  actions={actions}
                  onClick={(event) => click(row, event)}
                />
              ))}
          </TableBody>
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
