import { GlobalStyles } from '@mui/material';
import type { ReactNode } from 'react';
import { useI18n } from '../providers';
import { Inline, Muted } from './layout';

const HEIGHT = 64;

/** The buttons at the foot of a card's form. They stay in sight however long the form is. */
export function SaveBar({ isDirty, children }: { isDirty: boolean; children: ReactNode }) {
  const { t } = useI18n();
  return (
    <Inline
      sx={{
        position: 'sticky',
        bottom: 0,
        zIndex: 3,
        flexWrap: 'nowrap',
        height: HEIGHT,
        m: -2,
        mt: 2,
        px: 2,
        bgcolor: 'background.paper',
        borderTop: 1,
        borderColor: 'divider',
      }}
    >
      {/* An input that gets the focus must not come to rest under this bar, or under the header. */}
      <GlobalStyles styles={{ html: { scrollPaddingBottom: HEIGHT + 16, scrollPaddingTop: 72 } }} />
      <Muted sx={{ flex: 1 }}>{isDirty && t('unsaved')}</Muted>
      {children}
    </Inline>
  );
}
