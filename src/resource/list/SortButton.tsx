import { mdiSwapVertical } from '@mdi/js';
import { Box, Popover } from '@mui/material';
import { useI18n } from '../../providers';
import { IconAction, Inline, Muted, usePopup } from '../../ui';
import { ColumnChooser } from './ColumnChooser';
import { ColumnHeading } from './ColumnHeading';
import type { Columns } from './columns';

const LINE = { justifyContent: 'space-between', minHeight: 44, '& svg': { fontSize: 20 } };

/** Cards have no header row, so this offers its sorting and its filters. */
export function SortButton({ columns }: { columns: Columns }) {
  const { t } = useI18n();
  const { button, popup } = usePopup('dialog');
  return (
    <>
      <IconAction size="medium" label={t('sortAndFilter')} icon={mdiSwapVertical} {...button} />
      <Popover {...popup} anchorOrigin={{ vertical: 'bottom', horizontal: 'left' }}>
        <Box
          role="group"
          aria-label={t('sortAndFilter')}
          sx={{ width: 260, py: 1, pl: 2, pr: 1, typography: 'body1' }}
        >
          <Inline sx={LINE}>
            <Muted>{t('sortAndFilter')}</Muted>
            <ColumnChooser columns={columns} />
          </Inline>
          {columns.shown
            .filter(({ filter }) => filter)
            .map((column) => (
              <Inline key={column.name} sx={LINE}>
                <ColumnHeading column={column} />
              </Inline>
            ))}
        </Box>
      </Popover>
    </>
  );
}
