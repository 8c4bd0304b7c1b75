import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { SecretField } from '../../fields/inputs/SecretField';
import { useReload } from '../../providers/use-api';
import { useI18n } from '../../providers/use-i18n';
import { SessionList } from './SessionList';
import { useAccountForm } from './use-account-form';

export function ApiTokens() {
  const { t } = useI18n();
  const making = useAccountForm(
    (api, text) =>
      api.call('POST auth/tokens', {
        body: { name: text('name'), current_password: text('current_password') },
      }),
    useReload(),
  );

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
      <Stack {...making.form}>
        <TextField {...making.input('name')} label={t('tokenName')} autoComplete="off" />
        <SecretField
          {...making.input('current_password')}
          label={t('password')}
          autoComplete="current-password"
        />
        <Button type="submit" variant="outlined" loading={making.isPending}>
          {t('makeToken')}
        </Button>
      </Stack>
    </>
  );
}
