import { mdiLockOutline } from '@mdi/js';
import type { Field } from '../../resources/define';
import { useI18n } from '../providers';
import { Icon, Inline } from '../ui';

const MARK = { color: 'text.secondary', fontSize: 11, fontWeight: 500, lineHeight: '16px' };

const PLACES = {
  /** On the upper edge of an input, whose parent must be positioned. */
  edge: { position: 'absolute', top: -8, right: 10, px: 0.5, bgcolor: 'background.paper' },
  heading: { display: 'inline-flex', ml: 1, verticalAlign: 'middle' },
  /** At the end of a button, whose own title says the same to a screen reader. */
  button: { ml: 'auto' },
};

/** Whether visitors see a field, or any cell of its repeating rows. */
export function showsToVisitors(field: Field): boolean {
  return Boolean(field.isPublic) || ('fields' in field && Object.values(field.fields).some(showsToVisitors));
}

/** Says that visitors do not see something. */
export function PrivateMark({ place = 'edge' }: { place?: keyof typeof PLACES }) {
  const { t } = useI18n();
  return (
    <Inline
      component="span"
      gap={0.25}
      title={t('privateHint')}
      aria-hidden={place === 'button'}
      sx={{ ...MARK, ...PLACES[place] }}
    >
      <Icon path={mdiLockOutline} sx={{ fontSize: 12 }} />
      {t('private')}
    </Inline>
  );
}
