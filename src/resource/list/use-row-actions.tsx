import { Box } from '@mui/material';
import { useListContext } from 'react-admin';
import { useLocation, useNavigate } from 'react-router-dom';
import type { Resource, Row } from '../../../resources/define';
import { useI18n, useProfile } from '../../providers';
import { useConfirm } from '../../ui';
import { useCustom } from '../custom';
import { FieldList } from '../detail/FieldList';
import { HistoryButton } from '../history/HistoryButton';
import { showPathOf } from '../paths';
import { useDeletion } from './use-deletion';

export interface RowActionOptions {
  resource: Resource;
  /** It is given only the id while the rows are being loaded again, since they may be outdated. */
  onEdit(row: { id: number }): unknown;
  readOnly?: boolean;
}

export type RowActions = ReturnType<typeof useRowActions>;

/** What the user may do with a list's rows, whether they are drawn as a table or as cards. What they may not is false. */
export function useRowActions({ resource, onEdit, readOnly }: RowActionOptions, onDeleted: () => void) {
  const { isFetching } = useListContext();
  const custom = useCustom(resource.name) ?? {};
  const { can, showsAction } = useProfile();
  const { label } = useI18n();
  const navigate = useNavigate();
  const confirm = useConfirm();
  const { remove, isDeleting } = useDeletion(resource, onDeleted);

  /** What a link to a record's page takes along, so that Cancel returns to the same rows. */
  const state = { listSearch: useLocation().search };
  const canEdit = !readOnly && showsAction('update', resource);
  const edit = (row: Row) => onEdit(isFetching ? { id: row.id } : row);
  const detailPath = resource.detail && can('view', resource) && ((row: Row) => showPathOf(resource, row.id));
  const pagePath = canEdit ? custom.editPath : (custom.showPath ?? detailPath);

  /** A cell shows only the start of a long text, and a viewer may need the rest. */
  const preview = (row: Row) =>
    confirm({
      title: label(resource.label),
      detail: (
        <>
          <FieldList resource={resource} names={resource.columns} row={row} />
          <Box sx={{ mt: 2, ml: -1 }}>
            <HistoryButton resource={resource} id={row.id} />
          </Box>
        </>
      ),
    });

  return {
    resource,
    custom,
    state,
    detailPath,
    pagePath,
    edit: canEdit && edit,
    remove: !readOnly && showsAction('delete', resource) && remove,
    isDeleting,
    open: (row: Row) =>
      void (pagePath ? navigate(pagePath(row), { state }) : canEdit ? edit(row) : preview(row)),
  };
}
