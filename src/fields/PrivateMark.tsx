import { mdiLockOutline } from '@mdi/js';
import type { Field } from '../../resources/define';
import { useI18n } from '../providers';
import { Icon, Inline } from '../ui';

const ON_EDGE = { position: 'absolute', top: -8, right: 10, px: 0.5, bgcolor: 'background.paper' };

/** Whether visitors see a field, or any cell of its repeating rows. */
export function showsToVisitors(field: Field): boolean {
  return Boolean(field.isPublic) || ('fields' in field && Object.values(field.fields).some(showsToVisitors));
}

/**
 * Says that visitors do not see something. It stands on the upper edge of its positioned parent. With `isInline` it
 * stands in a button, whose own title says the same to a screen reader.
 */
export function PrivateMark({ isInline }: { isInline?: boolean }) {
  const { t } = useI18n();
  return (
    <Inline
      component="span"
      gap={0.25}
      title={t('privateHint')}
      aria-hidden={isInline}
      sx={{
        color: 'text.secondary',
        fontSize: 11,
        fontWeight: 500,
        lineHeight: '16px',
        ...(isInline ? { ml: 'auto' } : ON_EDGE),
      }}
    >
      <Icon path={mdiLockOutline} sx={{ fontSize: 12 }} />
      {t('private')}
    </Inline>
  );
}
