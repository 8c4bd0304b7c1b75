import { Alert, Box } from '@mui/material';
import { useCall, useI18n, useProfile } from '../../providers';
import { TestMailButton } from './TestMailButton';

/** Tells administrators when the mail server does not take the company's mail. */
export function MailWarning() {
  const { t } = useI18n();
  const { is_administrator, hasExtension } = useProfile();
  const enabled = Boolean(is_administrator) && hasExtension('mail');
  const { data: mail } = useCall('GET dashboard/mail', {}, { enabled });
  if (!mail?.error) return null;

  return (
    <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
      <strong>{t('mailIsStuck')}</strong> {mail.held_up > 0 && t('mailHeldUp', { count: mail.held_up })}{' '}
      {mail.given_up > 0 && t('mailGivenUp', { count: mail.given_up })}
      <Box sx={{ mt: 0.5, mb: 1.5 }}>{mail.error}</Box>
      <TestMailButton />
    </Alert>
  );
}
