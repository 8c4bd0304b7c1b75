import Stack from '@mui/material/Stack';
import user from '../../../resources/access/user';
import { Page } from '../../layout/Page';
import { Panel } from '../../layout/Panel';
import { useProfile } from '../../providers/use-profile';
import { useWords } from '../../providers/use-words';
import { FieldList } from '../../screens/detail/FieldList';
import { PasswordForm } from './PasswordForm';

export function AccountPage() {
  const [{ t }, profile] = [useWords(), useProfile()];
  return (
    <Page title={t('account')}>
      <Stack sx={{ gap: 2, maxWidth: 560 }}>
        <Panel title={t('profile')}>
          <FieldList resource={user} names={['name', 'username', 'role_id']} row={profile.user} />
        </Panel>
        {profile.has('account') && (
          <Panel title={t('changePassword')}>
            <PasswordForm />
          </Panel>
        )}
      </Stack>
    </Page>
  );
}
