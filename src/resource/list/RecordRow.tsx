import { mdiEyeOutline, mdiPencilOutline, mdiTrashCanOutline } from '@mdi/js';
import { Checkbox, TableCell, TableRow } from '@mui/material';
import type { MouseEvent } from 'react';
import { useListContext } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import { ICONS } from '../../../contract/icons';
import { adminPath } from '../../../contract/paths';
import type { Resource, Row } from '../../../resources/define';
import { FieldValue } from '../../fields/FieldValue';
import { useI18n, useProfile, useRow } from '../../providers';
import { IconAction } from '../../ui';
import { Slot, type Custom } from '../custom';
import { ICON_CELL, PINNED } from './cell-styles';
import type { Column } from './columns';

/** An action that is false is not shown. */
interface RecordRowProps {
  resource: Resource;
  columns: readonly Column[];
  custom: Custom;
  detailPath?: false | ((row: Row) => string);
  edit: false | ((row: Row) => unknown);
  remove: false | ((ids: number[]) => void);
  /** What the link to a custom edit page takes along. */
  state: unknown;
  onClick(event: MouseEvent): void;
}

const ONE_LINE = { maxWidth: 280, overflow: 'hidden', textOverflow: 'ellipsis' };
const REASON = {
  minWidth: { xs: 140, sm: 250 },
  py: 1,
  typography: 'body2',
  whiteSpace: 'normal',
  overflowWrap: 'anywhere',
  '& > :first-of-type': { fontWeight: 600, color: 'warning.main' },
};

export function RecordRow(props: RecordRowProps) {
  const { resource, columns, custom, detailPath, edit, remove, state, onClick } = props;
  const { t, label } = useI18n();
  const row = useRow(resource);
  const { selectedIds, onToggleItem } = useListContext<Row>();
  const { can } = useProfile();
  const links = (resource.links ?? []).filter(({ needs }) => can(needs, resource));
  const viewPath = !edit && custom.showPath;
  const id = displayId(resource.idPrefix, row.id);
  const isSelected = selectedIds.includes(row.id);
  const eye = (path: (row: Row) => string) => (
    <IconAction label={`${t('detail')} ${id}`} icon={mdiEyeOutline} to={path(row)} />
  );

  return (
    <TableRow hover selected={isSelected} onClick={onClick}>
      <TableCell sx={ICON_CELL}>
        <Checkbox
          size="small"
          checked={isSelected}
          onChange={() => onToggleItem(row.id)}
          slotProps={{ input: { 'aria-label': t('selectRow', { name: id }) } }}
        />
      </TableCell>
      {detailPath && <TableCell sx={ICON_CELL}>{eye(detailPath)}</TableCell>}
      {columns.map(({ name, amount, reason }) => (
        <TableCell
          key={name}
          align={amount && 'right'}
          sx={name === 'id' ? { color: 'text.secondary' } : reason ? REASON : ONE_LINE}
        >
          {reason ? (
            reason(row)
              .split('\n')
              .map((line) => <div key={line}>{line}</div>)
          ) : custom.cells?.[name] ? (
            <Slot content={custom.cells[name]} source={name} />
          ) : (
            <FieldValue resource={resource} name={name} row={row} />
          )}
        </TableCell>
      ))}
      <TableCell sx={{ ...PINNED, px: 1 }}>
        <Slot content={custom.rowActions} />
        {viewPath && eye(viewPath)}
        {edit && (
          <IconAction
            label={`${t('edit')} ${id}`}
            icon={mdiPencilOutline}
            {...(custom.editPath ? { to: custom.editPath(row), state } : { onClick: () => edit(row) })}
          />
        )}
        {links.map((link) => (
          <IconAction
            key={link.path}
            label={`${label(link.label)} ${id}`}
            icon={ICONS[link.icon]}
            to={adminPath(`${resource.route}/${row.id}/${link.path}`)}
          />
        ))}
        {remove && (
          <IconAction
            label={`${t('delete')} ${id}`}
            icon={mdiTrashCanOutline}
            onClick={() => remove([row.id])}
          />
        )}
        {!viewPath && !edit && !remove && links.length === 0 && !custom.rowActions && '-'}
      </TableCell>
    </TableRow>
  );
}
