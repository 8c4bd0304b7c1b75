import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import TextField from '@mui/material/TextField';
import Typography from '@mui/material/Typography';
import { SecretField } from '../../fields/inputs/SecretField';
import { QrCode } from '../../ui/QrCode';
import { useReload } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { useAccountForm } from './use-account-form';

const LITERAL = { fontFamily: 'monospace', userSelect: 'all', overflowWrap: 'anywhere' } as const;

export function SecondFactor() {
  const { t } = useI18n();
  const { two_factor = 'off' } = useProfile();
  const reload = useReload();
  const start = useAccountForm((api, text) =>
    api.call('POST auth/two_factor/start', { body: { current_password: text('current_password') } }),
  );
  const confirm = useAccountForm(
    (api, text) => api.call('POST auth/two_factor/confirm', { body: { code: text('code') } }),
    start.reset,
  );
  const stop = useAccountForm(
    (api, text) =>
      api.call('POST auth/two_factor/stop', { body: { current_password: text('current_password') } }),
    reload,
  );

  if (confirm.data) {
    return (
      <>
        <Alert severity="warning">{t('recoveryCodes')}</Alert>
        <Box component="pre" sx={{ ...LITERAL, columns: '190px', my: 2 }}>
          {confirm.data.recovery_codes.join('\n')}
        </Box>
        <Button variant="contained" onClick={() => void reload().then(confirm.reset)}>
          {t('done')}
        </Button>
      </>
    );
  }

  if (start.data) {
    return (
      <>
        <Typography gutterBottom>{t('scanSecret')}</Typography>
        <QrCode text={start.data.uri} label={t('secondFactor')} size={200} />
        <Typography sx={LITERAL}>{start.data.secret}</Typography>
        <Stack {...confirm.form}>
          <TextField
            {...confirm.input('code')}
            label={t('code')}
            autoComplete="one-time-code"
            autoFocus
            slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          />
          <Button type="submit" variant="contained" loading={confirm.isPending}>
            {t('confirm')}
          </Button>
        </Stack>
      </>
    );
  }

  const next = two_factor === 'on' ? stop : start;
  return (
    <>
      {two_factor === 'required' ? (
        <Alert severity="warning">{t('secondFactor_required')}</Alert>
      ) : (
        <Typography color="textSecondary">{t(`secondFactor_${two_factor}`)}</Typography>
      )}
      <Stack {...next.form}>
        <SecretField
          {...next.input('current_password')}
          label={t('password')}
          autoComplete="current-password"
        />
        <Button type="submit" variant="outlined" loading={next.isPending}>
          {t(two_factor === 'on' ? 'turnOff' : 'setUp')}
        </Button>
      </Stack>
    </>
  );
}
