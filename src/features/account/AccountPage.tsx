import { Stack } from '@mui/material';
import user from '../../../resources/access/user';
import { useI18n, useProfile } from '../../providers';
import { FieldList } from '../../resource/detail/FieldList';
import { Grid, Page, Panel } from '../../ui';
import { ApiTokens } from './ApiTokens';
import { PasswordForm } from './PasswordForm';
import { SecondFactor } from './SecondFactor';
import { SessionList } from './SessionList';

export function AccountPage() {
  const { t } = useI18n();
  const profile = useProfile();
  const isSettingUp = profile.two_factor === 'required';
  const columns = { xs: 'minmax(0, 640px)', lg: 'repeat(2, minmax(0, 640px))' };

  // The second factor keeps its place in the tree when the profile changes, since its recovery codes are shown only once.
  return (
    <Page title={t('account')}>
      <Grid columns={columns} sx={{ alignItems: 'start' }}>
        {!isSettingUp && (
          <Stack sx={{ gap: 2 }}>
            <Panel title={t('profile')}>
              <FieldList resource={user} names={['name', 'username', 'role_id']} row={profile.user} />
            </Panel>
            {profile.hasExtension('account') && (
              <Panel title={t('changePassword')}>
                <PasswordForm />
              </Panel>
            )}
          </Stack>
        )}
        {profile.hasExtension('security') && (
          <Stack sx={{ gap: 2 }}>
            <Panel title={t('secondFactor')}>
              <SecondFactor />
            </Panel>
            {!isSettingUp && (
              <>
                <Panel title={t('sessions')}>
                  <SessionList kind="sessions" />
                </Panel>
                <Panel title={t('tokens')}>
                  <ApiTokens />
                </Panel>
              </>
            )}
          </Stack>
        )}
      </Grid>
    </Page>
  );
}
