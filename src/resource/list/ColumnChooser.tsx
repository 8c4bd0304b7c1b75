import { mdiCheckboxBlankOutline, mdiCheckboxMarked, mdiViewColumnOutline } from '@mdi/js';
import { Divider, Menu, MenuItem } from '@mui/material';
import { useI18n } from '../../providers';
import { Icon, IconAction, usePopup } from '../../ui';
import type { Columns } from './columns';

export function ColumnChooser({ columns }: { columns: Columns }) {
  const { t } = useI18n();
  const { button, popup } = usePopup();
  return (
    <>
      <IconAction size="medium" label={t('columns')} icon={mdiViewColumnOutline} {...button} />
      <Menu {...popup}>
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
