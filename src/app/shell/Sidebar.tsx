import { Box, Drawer, Typography } from '@mui/material';
import { Link } from 'react-router-dom';
import { BRAND } from '../../../contract/brand';
import { useCompany, useI18n, useProfile } from '../../providers';
import { Inline } from '../../ui';
import { Logo } from '../../ui/Logo';
import { SidebarMenu } from './SidebarMenu';

const WIDTH = { open: 256, collapsed: 73 };
const HOME_LINK = { display: 'block', color: '#fff', textDecoration: 'none' };

interface SidebarProps {
  isOverlay: boolean;
  isOpen: boolean;
  onOpenChange(isOpen: boolean): void;
}

export function Sidebar({ isOverlay, isOpen, onOpenChange }: SidebarProps) {
  const { t } = useI18n();
  const { menus, home } = useProfile();
  const company = useCompany();
  const isCollapsed = !isOverlay && !isOpen;
  const width = isCollapsed ? WIDTH.collapsed : WIDTH.open;
  const closeOverlay = () => isOverlay && onOpenChange(false);

  return (
    <Drawer
      variant={isOverlay ? 'temporary' : 'permanent'}
      open={isOpen}
      onClose={closeOverlay}
      sx={{ width: isOverlay ? undefined : width, flex: 'none' }}
      slotProps={{
        paper: {
          'aria-label': isOverlay ? t('mainMenu') : undefined,
          sx: {
            width,
            border: 0,
            bgcolor: BRAND.navy,
            color: '#c9d5e8',
            overflowX: 'hidden',
            colorScheme: 'dark',
          },
        },
      }}
    >
      <Box component="nav" aria-label={t('mainMenu')}>
        <Link
          to={home}
          onClick={closeOverlay}
          aria-label={`${company.name}: ${t('dashboard')}`}
          style={HOME_LINK}
        >
          {/* Beside a wide logo there is no room, and the name goes under it. */}
          <Inline gap={0.5} sx={{ px: isCollapsed ? 0.5 : 1, py: 1 }}>
            <Logo size={65} />
            {!isCollapsed && (
              <Typography
                sx={{
                  flex: '1 1 120px',
                  px: 0.5,
                  fontSize: '1rem',
                  fontWeight: 700,
                  lineHeight: 1.25,
                  overflowWrap: 'anywhere',
                }}
              >
                {company.name}
              </Typography>
            )}
          </Inline>
        </Link>
        <Box sx={{ px: 1.5, pb: 2 }}>
          <SidebarMenu
            entries={menus}
            isCollapsed={isCollapsed}
            onExpand={() => onOpenChange(true)}
            onNavigate={closeOverlay}
          />
        </Box>
      </Box>
    </Drawer>
  );
}
