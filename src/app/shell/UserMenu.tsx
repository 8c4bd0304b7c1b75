import { mdiAccountOutline, mdiChevronDown, mdiLogout, mdiViewDashboardOutline } from '@mdi/js';
import { Avatar, Box, Button, ListItemIcon, Menu, MenuItem } from '@mui/material';
import { useLogout } from 'react-admin';
import { Link } from 'react-router-dom';
import { PATHS } from '../../../contract/paths';
import { useI18n, useIsSaving, useProfile } from '../../providers';
import { Icon, usePopup } from '../../ui';

export function UserMenu() {
  const { t } = useI18n();
  const { user, home, hasExtension } = useProfile();
  const logout = useLogout();
  const isSaving = useIsSaving();
  const { button, popup, close } = usePopup();
  const icon = (path: string) => (
    <ListItemIcon>
      <Icon path={path} />
    </ListItemIcon>
  );

  return (
    <>
      <Button
        color="inherit"
        aria-label={user.name}
        {...button}
        sx={{ gap: 1, flex: 'none', minWidth: 0, px: { xs: 0.5, sm: 1 } }}
      >
        <Avatar
          sx={{
            width: 28,
            height: 28,
            fontSize: '0.8125rem',
            bgcolor: 'primary.main',
            color: 'primary.contrastText',
          }}
        >
          {[...user.name][0]?.toUpperCase()}
        </Avatar>
        <Box
          component="span"
          sx={{
            display: { xs: 'none', sm: 'block' },
            maxWidth: 200,
            overflow: 'hidden',
            textOverflow: 'ellipsis',
          }}
        >
          {user.name}
        </Box>
        <Icon path={mdiChevronDown} sx={{ display: { xs: 'none', sm: 'block' } }} />
      </Button>
      <Menu {...popup} onClick={close} slotProps={{ paper: { sx: { minWidth: 200 } } }}>
        <MenuItem component={Link} to={home}>
          {icon(mdiViewDashboardOutline)}
          {t('dashboard')}
        </MenuItem>
        {hasExtension('account') && (
          <MenuItem component={Link} to={PATHS.account}>
            {icon(mdiAccountOutline)}
            {t('account')}
          </MenuItem>
        )}
        <MenuItem disabled={isSaving} onClick={() => void logout()}>
          {icon(mdiLogout)}
          {t('logout')}
        </MenuItem>
      </Menu>
    </>
  );
}
