import { mdiEyeOutline, mdiPencilOutline, mdiTrashCanOutline } from '@mdi/js';
import { Checkbox, TableCell, TableRow } from '@mui/material';
import type { MouseEvent } from 'react';
import { useListContext } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import { ICONS } from '../../../contract/icons';
import { adminPath } from '../../../contract/paths';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { FieldValue } from '../../fields/FieldValue';
import { useI18n, useRow } from '../../providers';
import { IconAction } from '../../ui';
import { Slot, type Custom } from '../custom';
import { ICON_CELL, PINNED } from './cell-styles';
import type { Column } from './columns';

/** What the user may do with a row. What is absent is not shown. */
export interface RowActions {
  detailPath?(row: Row): string;
  viewPath?(row: Row): string;
  edit?: { path?(row: Row): string; state: unknown; open(row: Row): unknown };
  links: NonNullable<Resource['links']>;
  remove?(row: Row): void;
}

interface RecordRowProps {
  resource: Resource;
  columns: readonly Column[];
  custom: Custom;
  actions: RowActions;
  onClick(event: MouseEvent): void;
}

const ONE_LINE = { maxWidth: 280, overflow: 'hidden', textOverflow: 'ellipsis' };

export function RecordRow({ resource, columns, custom, actions, onClick }: RecordRowProps) {
  const { t, label } = useI18n();
  const row = useRow(resource);
  const { selectedIds, onToggleItem } = useListContext<Row>();
  const { detailPath, viewPath, edit, links, remove } = actions;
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
      {columns.map(({ name }) => (
        <TableCell key={name} sx={name === 'id' ? { color: 'text.secondary' } : ONE_LINE}>
          {custom.cells?.[name] ? (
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
            to={edit.path?.(row)}
            state={edit.state}
            onClick={edit.path ? undefined : () => edit.open(row)}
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
          <IconAction label={`${t('delete')} ${id}`} icon={mdiTrashCanOutline} onClick={() => remove(row)} />
        )}
        {!viewPath && !edit && !remove && links.length === 0 && !custom.rowActions && '-'}
      </TableCell>
    </TableRow>
  );
}
