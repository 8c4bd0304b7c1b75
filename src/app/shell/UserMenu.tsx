import { mdiAccountOutline, mdiChevronDown, mdiLogout, mdiViewDashboardOutline } from '@mdi/js';
import { Avatar, Button, ListItemIcon, Menu, MenuItem, Typography } from '@mui/material';
import { useLogout } from 'react-admin';
import { Link } from 'react-router-dom';
import { PATHS } from '../../../contract/paths';
import { useI18n, useIsSaving, useProfile } from '../../providers';
import { Icon, usePopup } from '../../ui';

const AVATAR = { width: 28, height: 28, fontSize: 13, bgcolor: 'primary.main', color: 'background.paper' };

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
        <Avatar sx={AVATAR}>{[...user.name][0]?.toUpperCase()}</Avatar>
        <Typography noWrap variant="button" sx={{ display: { xs: 'none', sm: 'block' }, maxWidth: 200 }}>
          {user.name}
        </Typography>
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
