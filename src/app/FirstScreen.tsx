import { mdiLockOutline } from '@mdi/js';
import { Navigate } from 'react-router-dom';
import type { MenuEntry } from '../../contract/calls/accounts';
import { PATHS } from '../../contract/paths';
import { useI18n, useProfile } from '../providers';
import { Notice } from '../ui';

/** Goes to the dashboard, or without its permission, to the first screen in the user's menu. */
export function FirstScreen() {
  const { t } = useI18n();
  const { home, menus } = useProfile();
  if (home === PATHS.dashboard) return <Navigate to={home} replace />;
  const first = leaves(menus).find(
    ({ url }) => url?.startsWith(`${PATHS.admin}/`) && url !== PATHS.dashboard,
  );
  return first?.url ? (
    <Navigate to={first.url} replace />
  ) : (
    <Notice icon={mdiLockOutline} title={t('noScreens')} />
  );
}

function leaves(entries: readonly MenuEntry[]): MenuEntry[] {
  return entries.flatMap((entry) => (entry.childrens?.length ? leaves(entry.childrens) : [entry]));
}
