import { Stack, Typography } from '@mui/material';
import { useI18n } from '../../providers';
import { Logo } from '../../ui/Logo';

export function LoadingOverlay() {
  const { t } = useI18n();
  return (
    <Stack
      role="status"
      spacing={2}
      sx={{ height: '100dvh', alignItems: 'center', justifyContent: 'center' }}
    >
      <Logo size={120} />
      <Typography color="textSecondary">{t('loading')}</Typography>
    </Stack>
  );
}
