import { mdiCheckboxBlankOutline, mdiCheckboxMarked, mdiViewColumnOutline } from '@mdi/js';
import Divider from '@mui/material/Divider';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { Icon } from '../../ui/Icon';
import { IconAction } from '../../ui/IconAction';
import { useI18n } from '../../providers/use-i18n';
import { usePopup } from '../../ui/use-popup';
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
