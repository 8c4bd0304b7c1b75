import { mdiEarth } from '@mdi/js';
import { Box } from '@mui/material';
import type { Field } from '../../resources/define';
import { useI18n, useProfile } from '../providers';
import { Icon } from '../ui';

/** Says on an input's upper edge that visitors will see what it holds. Its parent must be positioned. */
export function PublicMark({ field }: { field: Field }) {
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  if (!field.isPublic || !hasExtension('extra_fields')) return null;

  return (
    <Box
      title={t('publicHint')}
      sx={{
        position: 'absolute',
        top: -8,
        right: 10,
        display: 'flex',
        alignItems: 'center',
        gap: '2px',
        px: 0.5,
        bgcolor: 'background.paper',
        color: 'text.secondary',
        fontSize: 10.5,
        lineHeight: '16px',
      }}
    >
      <Icon path={mdiEarth} sx={{ fontSize: 11 }} />
      {t('public')}
    </Box>
  );
}
