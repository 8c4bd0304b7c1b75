import { Alert, Button, Stack } from '@mui/material';
import type { UserAdditions } from '../../../contract/calls/accounts';
import user from '../../../resources/access/user';
import type { Row } from '../../../resources/define';
import { useCall, useI18n, useProfile, useRow } from '../../providers';
import { useAction } from '../../ui';

/** Under a user's form: a missing password, their API tokens, and for administrators, the way to reset their second factor. */
export function UserAccess() {
  const { id } = useRow(user);
  const { t } = useI18n();
  const profile = useProfile();
  const { data } = useCall(
    'GET {resource}/show/:id',
    { resource: user, id },
    { enabled: profile.hasExtension('security') },
  );
  const reset = useAction((api) => api.call('POST user/reset_two_factor/:id', { id }), {
    question: { title: `${t('resetSecondFactor')}?`, detail: t('resetHint'), yes: t('reset') },
  });
  const access: (Row & Partial<UserAdditions>) | undefined = data;
  if (!access?.api_tokens) return null;
  const tokens = access.api_tokens;

  return (
    <Stack sx={{ gap: 1.5, alignItems: 'start', '&:not(:empty)': { mt: 2.5 } }}>
      {access.has_password === 0 && <Alert severity="warning">{t('noPassword')}</Alert>}
      {(['tokensEnd', 'tokensEnded'] as const).map((key) => {
        const names = tokens
          .filter(({ ended_at }) => (key === 'tokensEnded') === Boolean(ended_at))
          .map(({ name }) => name)
          .join(', ');
        return (
          names && (
            <Alert key={key} severity="info">
              {t(key, { names })}
            </Alert>
          )
        );
      })}
      {access.has_two_factor === 1 && profile.is_administrator && id !== profile.user.id && (
        <Button variant="outlined" color="error" onClick={() => reset.run()}>
          {t('resetSecondFactor')}
        </Button>
      )}
    </Stack>
  );
}
