import { Alert } from '@mui/material';
import { useCall, useI18n, useProfile } from '../../providers';

/** Tells administrators when the last daily backup failed or is old. */
export function BackupWarning() {
  const { t, formatInstant } = useI18n();
  const { is_administrator } = useProfile();
  const { data: backup } = useCall('GET dashboard/backup', {}, { enabled: Boolean(is_administrator) });
  if (backup?.state !== 'failed' && backup?.state !== 'old') return null;

  return (
    <Alert severity="error" sx={{ overflowWrap: 'anywhere' }}>
      <strong>{t(`backup_${backup.state}`)}</strong>{' '}
      {backup.at && t('lastBackup', { at: formatInstant(backup.at) })} {backup.error}
    </Alert>
  );
}
