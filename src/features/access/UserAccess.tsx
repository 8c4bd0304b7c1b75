import Alert from '@mui/material/Alert';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useQuery } from '@tanstack/react-query';
import type { UserAdditions } from '../../../contract/calls/accounts';
import user from '../../../resources/access/user';
import type { Row } from '../../../resources/define/row';
import { useConfirm } from '../../ui/use-confirm';
import { useApi } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';

/** Under a user's form: their API tokens, and for administrators, the way to reset their second factor. */
export function UserAccess({ record: { id } }: { record: Row }) {
  const api = useApi();
  const { t } = useI18n();
  const profile = useProfile();
  const confirm = useConfirm();
  const toast = useToast();
  const { data: access, refetch } = useQuery({
    queryKey: [user.name, 'access', id],
    queryFn: async () =>
      (await api.call('GET {resource}/show/:id', { resource: user, id })).data as Row & UserAdditions,
    enabled: profile.hasExtension('security'),
  });
  if (!access) return null;

  async function reset() {
    if (!(await confirm({ title: `${t('resetSecondFactor')}?`, detail: t('resetHint'), yes: t('reset') })))
      return;
    await api
      .call('POST user/reset_two_factor/:id', { id })
      .then(() => toast.success('saved'), toast.failure);
    await refetch();
  }

  return (
    <Stack sx={{ gap: 1.5, alignItems: 'start', '&:not(:empty)': { mt: 2.5 } }}>
      {(['tokensEnd', 'tokensEnded'] as const).map((key) => {
        const names = access.api_tokens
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
        <Button variant="outlined" color="error" onClick={() => void reset()}>
          {t('resetSecondFactor')}
        </Button>
      )}
    </Stack>
  );
}
