import { Alert, Box, Button, Typography } from '@mui/material';
import { useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import type { AnswerOf } from '../../../contract/calls';
import { useApi, useCall, useI18n, useProfile } from '../../providers';
import { CopyButton } from '../../ui/CopyButton';
import { TextInput } from '../../ui/form/TextInput';
import { QrCode } from '../../ui/QrCode';
import { AccountForm } from './AccountForm';

const LITERAL = { fontFamily: 'monospace', userSelect: 'all', overflowWrap: 'anywhere' } as const;
const PASSWORD = { current_password: '' };

type Shown = Partial<AnswerOf<'POST auth/two_factor/start'> & AnswerOf<'POST auth/recovery_codes'>>;

export function SecondFactor() {
  const { t } = useI18n();
  const api = useApi();
  const queryClient = useQueryClient();
  const { two_factor = 'off' } = useProfile();
  const [{ uri, secret, recovery_codes }, show] = useState<Shown>({});
  const codes = useCall('GET auth/recovery_codes', {}, { enabled: two_factor === 'on' && !recovery_codes });
  const finish = () => queryClient.invalidateQueries({ queryKey: ['profile'] }).then(() => show({}));

  if (recovery_codes) {
    return (
      <>
        <Alert severity="warning">{t('recoveryCodes')}</Alert>
        <Box component="pre" sx={{ ...LITERAL, columns: '190px', my: 2 }}>
          {recovery_codes.join('\n')}
        </Box>
        <CopyButton text={recovery_codes.join('\n')} label={t('copyCodes')} />
        <Button variant="contained" onClick={finish}>
          {t('done')}
        </Button>
      </>
    );
  }

  if (uri) {
    return (
      <>
        <Typography gutterBottom>{t('scanSecret')}</Typography>
        <QrCode text={uri} label={t('secondFactor')} size={200} />
        <Typography sx={LITERAL}>{secret}</Typography>
        <AccountForm
          empty={{ code: '' }}
          button={t('confirm')}
          onSubmit={(body) => api.call('POST auth/two_factor/confirm', { body }).then(show)}
        >
          <TextInput
            source="code"
            label={t('code')}
            autoComplete="one-time-code"
            autoFocus
            required
            slotProps={{ htmlInput: { inputMode: 'numeric' } }}
          />
        </AccountForm>
      </>
    );
  }

  if (two_factor === 'on') {
    return (
      <>
        <Typography color="textSecondary">{t('secondFactor_on')}</Typography>
        <AccountForm
          key="stop"
          empty={PASSWORD}
          button={t('turnOff')}
          onSubmit={(body) => api.call('POST auth/two_factor/stop', { body }).then(finish)}
        />
        <Typography color="textSecondary" sx={{ mt: 3 }}>
          {t('codesLeft', { count: codes.data?.unused ?? '…' })}
        </Typography>
        <AccountForm
          empty={PASSWORD}
          button={t('renewCodes')}
          onSubmit={(body) => api.call('POST auth/recovery_codes', { body }).then(show)}
        />
      </>
    );
  }

  const text = t(`secondFactor_${two_factor}`);
  return (
    <>
      {two_factor === 'required' ? (
        <Alert severity="warning">{text}</Alert>
      ) : (
        <Typography color="textSecondary">{text}</Typography>
      )}
      <AccountForm
        empty={PASSWORD}
        button={t('setUp')}
        onSubmit={(body) => api.call('POST auth/two_factor/start', { body }).then(show)}
      />
    </>
  );
}
