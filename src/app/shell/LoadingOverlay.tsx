import { Stack, Typography } from '@mui/material';
import { useI18n } from '../../providers';
import { Logo } from '../../ui/Logo';

export function LoadingOverlay() {
  const { t } = useI18n();
  return (
    <Stack
      role="status"
      spacing={2}
      sx={{
        position: 'fixed',
        inset: 0,
        zIndex: 'modal',
        alignItems: 'center',
        justifyContent: 'center',
        bgcolor: 'background.default',
      }}
    >
      <Logo size={120} />
      <Typography color="textSecondary">{t('loading')}</Typography>
    </Stack>
  );
}
