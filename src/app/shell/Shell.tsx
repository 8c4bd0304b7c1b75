import { Box, Link, Typography } from '@mui/material';
import { useState, type ReactNode } from 'react';
import { useStore } from 'react-admin';
import { copyrightLine } from '../../../contract/brand';
import { useCompany, useI18n } from '../../providers';
import { Muted } from '../../ui';
import { useIsNarrow } from '../../ui/screen-sizes';
import { Header } from './Header';
import { keepFocusIn } from './keep-focus';
import { Scrolling } from './Scrolling';
import { Sidebar } from './Sidebar';

const SKIP_LINK = { position: 'fixed', top: -64, p: 2, zIndex: 'tooltip', bgcolor: 'background.paper' };

/** A laptop needs its width for the tables. */
const WIDE = { '@media (min-width: 1400px)': { px: 3 } };

export function Shell({ children }: { children: ReactNode }) {
  const { t } = useI18n();
  const company = useCompany();
  const isNarrow = useIsNarrow();
  const overlay = useState(false);
  const docked = useStore('sidebar.expanded', true);
  const [isOpen, setOpen] = isNarrow ? overlay : docked;

  return (
    <Box sx={{ display: 'flex', minHeight: '100dvh', bgcolor: 'background.default', color: 'text.primary' }}>
      <Link href="#content" sx={{ ...SKIP_LINK, '&:focus': { top: 0 } }}>
        {t('skipToContent')}
      </Link>
      <Sidebar isOverlay={isNarrow} isOpen={isOpen} onOpenChange={setOpen} />
      <Box sx={{ flex: 1, minWidth: 0, display: 'flex', flexDirection: 'column' }}>
        <Header isMenuOpen={isOpen} onToggleMenu={() => setOpen(!isOpen)} />
        <Box
          component="main"
          id="content"
          ref={keepFocusIn}
          tabIndex={-1}
          sx={{ flex: 1, p: 2, ...WIDE, '&, & [tabindex="-1"]': { outline: 0 } }}
        >
          {/* react-admin's own pages put their title here. */}
          <Typography id="react-admin-title" variant="h1" sx={{ '&:empty': { display: 'none' } }} />
          {children}
        </Box>
        <Muted component="footer" sx={{ px: 2, pb: 2, ...WIDE }}>
          {copyrightLine(company.name)}
        </Muted>
      </Box>
      <Scrolling />
    </Box>
  );
}
