import { Chip } from '@mui/material';
import type { Resource } from '../../../resources/define';
import { useI18n } from '../../providers';
import { Inline } from '../../ui';
import { describeFilter, describePanel } from './describe-filter';
import { useListFilter } from './use-list-filter';

/** The filters in use. Pressing one removes it. */
export function FilterChips({ resource }: { resource: Resource }) {
  const i18n = useI18n();
  const { filters, setColumnFilter, panel, setPanel } = useListFilter();
  const chips = [
    ...describePanel(resource, panel, i18n).map(({ text, keys }) => ({
      text,
      remove: () =>
        setPanel(Object.fromEntries(Object.entries(panel).filter(([key]) => !keys.includes(key)))),
    })),
    ...filters.map((each) => ({
      text: describeFilter(resource, each, i18n),
      remove: () => setColumnFilter(each.field),
    })),
  ];

  if (chips.length === 0) return null;
  return (
    <Inline role="group" aria-label={i18n.t('filtersInUse')} sx={{ px: 2, pb: 1.75 }}>
      {chips.map(({ text, remove }) => (
        <Chip key={text} color="primary" variant="outlined" label={text} onClick={remove} onDelete={remove} />
      ))}
    </Inline>
  );
}
