import { Alert, Box, Typography } from '@mui/material';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import type { BodyOf } from '../../../contract/calls';
import { useApi, useI18n } from '../../providers';
import { TextInput } from '../../ui/form/TextInput';
import { AccountForm } from './AccountForm';
import { SessionList } from './SessionList';

export function ApiTokens() {
  const { t } = useI18n();
  const api = useApi();
  const queryClient = useQueryClient();
  const making = useMutation({
    mutationFn: (body: BodyOf<'POST auth/tokens'>) => api.call('POST auth/tokens', { body }),
    onSuccess: () => queryClient.invalidateQueries({ queryKey: ['auth', 'GET auth/tokens'] }),
  });

  return (
    <>
      <Typography color="textSecondary" gutterBottom>
        {t('tokensHint')}
      </Typography>
      <SessionList kind="tokens" />
      {making.data && (
        <Alert severity="success">
          {t('tokenMade')}
          <Box
            component="code"
            sx={{ display: 'block', mt: 0.5, userSelect: 'all', overflowWrap: 'anywhere' }}
          >
            {making.data.token}
          </Box>
        </Alert>
      )}
      <AccountForm
        empty={{ name: '', current_password: '' }}
        button={t('makeToken')}
        onSubmit={making.mutateAsync}
      >
        <TextInput source="name" label={t('tokenName')} autoComplete="off" required />
      </AccountForm>
    </>
  );
}
