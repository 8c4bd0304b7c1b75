import { mdiMenu } from '@mdi/js';
import { Box } from '@mui/material';
import { Preferences } from '../../features/account/Preferences';
import { useI18n } from '../../providers';
import { IconAction } from '../../ui';
import { Breadcrumb } from './Breadcrumb';
import { FindAnything } from './FindAnything';
import { UserMenu } from './UserMenu';

export function Header({ isMenuOpen, onToggleMenu }: { isMenuOpen: boolean; onToggleMenu(): void }) {
  const { t } = useI18n();
  return (
    <Box
      component="header"
      sx={{
        position: 'sticky',
        top: 0,
        zIndex: 'appBar',
        display: 'flex',
        alignItems: 'center',
        gap: { xs: 0, sm: 1 },
        height: 56,
        px: { xs: 1, md: 2 },
        bgcolor: 'background.paper',
        borderBottom: 1,
        borderColor: 'divider',
      }}
    >
      <IconAction
        size="medium"
        label={t('toggleMenu')}
        icon={mdiMenu}
        aria-expanded={isMenuOpen}
        onClick={onToggleMenu}
      />
      <Breadcrumb />
      <FindAnything />
      <Preferences />
      <UserMenu />
    </Box>
  );
}
