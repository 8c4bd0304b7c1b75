import { mdiEarth } from '@mdi/js';
import type { Field } from '../../resources/define';
import { useI18n, useProfile } from '../providers';
import { Icon, Inline } from '../ui';

/** Says on an input's upper edge that visitors will see what it holds. Its parent must be positioned. */
export function PublicMark({ field }: { field: Field }) {
  const { t } = useI18n();
  const { hasExtension } = useProfile();
  if (!field.isPublic || !hasExtension('extra_fields')) return null;

  return (
    <Inline
      gap={0.25}
      title={t('publicHint')}
      sx={{
        position: 'absolute',
        top: -8,
        right: 10,
        px: 0.5,
        bgcolor: 'background.paper',
        color: 'text.secondary',
        fontSize: 10.5,
        lineHeight: '16px',
      }}
    >
      <Icon path={mdiEarth} sx={{ fontSize: 11 }} />
      {t('public')}
    </Inline>
  );
}
