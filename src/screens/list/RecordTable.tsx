import Box from '@mui/material/Box';
import LinearProgress from '@mui/material/LinearProgress';
import Skeleton from '@mui/material/Skeleton';
import Table from '@mui/material/Table';
import TableBody from '@mui/material/TableBody';
import TableContainer from '@mui/material/TableContainer';
import { useListContext } from 'react-admin';
import { useNavigate } from 'react-router-dom';
import { adminPath } from '../../../contract/paths';
import { detailRoute, type Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { useProfile } from '../../providers/use-profile';
import { useWords } from '../../providers/use-words';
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
}

interface RecordTableProps extends TableExtras {
  resource: Resource;
  onEdit(row: Row): unknown;
  /** It keeps its full height however few rows it has, so that paging moves nothing. */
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
}: RecordTableProps) {
  const { data: rows = [], isPending, isFetching, error, selectedIds, onToggleItem } = useListContext<Row>();
  const [{ may }, words, navigate] = [useProfile(), useWords(), useNavigate()];
  const columns = useColumns(resource);
  const { remove, isDeleting } = useDeletion(resource);
  const [canEdit, canDelete] = [!readOnly && may('update', resource), !readOnly && may('delete', resource)];

  const actions: RowActions = {
    detailPath:
      resource.detail && may('view', resource)
        ? (row) => adminPath(detailRoute(resource, row.id))
        : undefined,
    viewPath: canEdit ? undefined : viewPath,
    edit: canEdit ? { path: editPath, open: onEdit } : undefined,
    remove: canDelete ? (row) => void remove([row]) : undefined,
  };
  const click = useRowClicks(
    (row) => onToggleItem(row.id),
    (row) => {
      const path = canEdit ? editPath : (viewPath ?? actions.detailPath);
      if (path) void navigate(path(row));
      else if (canEdit) onEdit(row);
    },
  );
  // Only rows in sight count as selected, so that nothing unseen is ever deleted.
  const selected = rows.filter(({ id }) => selectedIds.includes(id));

  return (
    <>
      <TableToolbar
        columns={columns}
        selected={selected.length}
        onDelete={canDelete ? () => void remove(selected) : undefined}
        isDeleting={isDeleting}
      />
      <Box sx={{ height: 2 }}>
        {isFetching && !isPending && <LinearProgress aria-label={words.t('loading')} sx={{ height: 2 }} />}
      </Box>
      <TableContainer
        sx={{ [isTall ? 'height' : 'maxHeight']: HEIGHT, borderTop: 1, borderColor: 'divider' }}
      >
        <Table stickyHeader aria-label={words.label(resource.label)} aria-busy={isFetching}>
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
            : (error || rows.length === 0) && <EmptyList canAdd={!readOnly && may('create', resource)} />}
        </Box>
      </TableContainer>
      <Pager name={words.label(resource.label)} />
    </>
  );
}
