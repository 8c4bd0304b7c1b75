import Stack from '@mui/material/Stack';
import Typography from '@mui/material/Typography';
import { useWords } from '../../providers/use-i18n';
import { Logo } from '../../ui/Logo';

export function LoadingOverlay() {
  const { t } = useWords();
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
