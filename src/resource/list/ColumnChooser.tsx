import { mdiCheckboxBlankOutline, mdiCheckboxMarked, mdiViewColumnOutline } from '@mdi/js';
import Divider from '@mui/material/Divider';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState } from 'react';
import { Icon } from '../../ui/Icon';
import { IconAction } from '../../ui/IconAction';
import { useI18n } from '../../providers/use-i18n';
import type { Columns } from './columns';

export function ColumnChooser({ columns }: { columns: Columns }) {
  const { t } = useI18n();
  const [anchor, setAnchor] = useState<HTMLElement>();
  return (
    <>
      <IconAction
        size="medium"
        label={t('columns')}
        icon={mdiViewColumnOutline}
        aria-haspopup="menu"
        onClick={(event) => setAnchor(event.currentTarget)}
      />
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {columns.optional.map((column) => {
          const isShown = columns.isShown(column);
          return (
            <MenuItem
              key={column.name}
              dense
              role="menuitemcheckbox"
              aria-checked={isShown}
              onClick={() => columns.toggle(column)}
              sx={{ gap: 1.5 }}
            >
              <Icon
                path={isShown ? mdiCheckboxMarked : mdiCheckboxBlankOutline}
                color={isShown ? 'primary' : 'action'}
              />
              {column.heading}
            </MenuItem>
          );
        })}
        <Divider component="li" />
        <MenuItem dense onClick={columns.reset}>
          {t('reset')}
        </MenuItem>
      </Menu>
    </>
  );
}
