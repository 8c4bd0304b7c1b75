import { mdiChevronDown, mdiChevronUp, mdiTune } from '@mdi/js';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Card from '@mui/material/Card';
import Stack from '@mui/material/Stack';
import { useState, type SubmitEvent } from 'react';
import { parseInstant } from '../../../contract/instant';
import { sharedPart } from '../../../resources/define/fields';
import { isBlank, type Values } from '../../../resources/define/fields/field-type';
import { panelField, type Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { Icon } from '../../ui/Icon';
import { IconAction } from '../../ui/IconAction';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { useListFilter } from './use-list-filter';

/** The named filters of a schema's `panel`. They apply on Filter, and on a phone they start folded away. */
export function FilterPanel({ resource }: { resource: Resource }) {
  const { t, label } = useI18n();
  const { panel, setPanel, reset } = useListFilter();
  const [isUnfolded, setUnfolded] = useState(false);
  const [errors, setErrors] = useState<Record<string, string>>({});
  const applied = JSON.stringify(panel);
  // `resets` remounts the inputs, since a half-typed day lives only in its picker.
  const [draft, setDraft] = useState<{ over: string; values: Values; resets: number }>({
    over: applied,
    values: panel,
    resets: 0,
  });
  if (draft.over !== applied) setDraft({ ...draft, over: applied, values: panel });
  const hasExtras = useProfile().hasExtension('extra_fields');
  const [wantsMore, setWantsMore] = useState(false);
  const offered = Object.entries(resource.panel ?? {}).filter(([, { extra }]) => !extra || hasExtras);
  const entries = offered.filter(([name, { extra }]) => !extra || wantsMore || name in panel);
  const inUse = entries.filter(([name]) => name in panel).length;

  function submit(event: SubmitEvent) {
    event.preventDefault();
    const isBadDay = ([name, filter]: (typeof entries)[number]) =>
      sharedPart(panelField(resource, filter)).filter === 'date' &&
      !isBlank(draft.values[name]) &&
      !parseInstant(String(draft.values[name]), 'UTC');
    const wrong = entries.filter(isBadDay);
    setErrors(Object.fromEntries(wrong.map(([name]) => [name, t('notADay')])));
    if (wrong.length > 0) return;
    setPanel(draft.values);
    setUnfolded(false);
  }

  function clear() {
    setDraft({ over: applied, values: {}, resets: draft.resets + 1 });
    setErrors({});
    reset();
  }

  return (
    <Card component="form" aria-label={t('filterPanel')} onSubmit={submit} noValidate>
      <Button
        fullWidth
        color="inherit"
        aria-expanded={isUnfolded}
        endIcon={<Icon path={isUnfolded ? mdiChevronUp : mdiChevronDown} />}
        onClick={() => setUnfolded(!isUnfolded)}
        sx={{ display: { sm: 'none' }, justifyContent: 'space-between', px: 2, py: 1.25 }}
      >
        {t('filterPanel') + (inUse > 0 ? ` (${inUse})` : '')}
      </Button>
      <Box
        key={draft.resets}
        sx={{
          display: { xs: isUnfolded ? 'grid' : 'none', sm: 'grid' },
          gridTemplateColumns: 'repeat(auto-fill, minmax(190px, 1fr))',
          alignItems: 'start',
          gap: 1.5,
          p: 2,
        }}
      >
        {entries.map(([name, filter]) => {
          const field = panelField(resource, filter);
          const { Input, Filter = Input } = browserPart(field);
          return (
            <Filter
              key={name}
              name={name}
              field={{ ...field, required: false, help: undefined }}
              label={label(filter.label ?? field.label)}
              values={draft.values}
              errors={errors}
              onChange={(patch) =>
                setDraft((now) => ({
                  ...now,
                  values: { ...now.values, ...(typeof patch === 'function' ? patch(now.values) : patch) },
                }))
              }
              form={{ resource, hold: () => () => undefined }}
            />
          );
        })}
        <Stack direction="row" sx={{ gap: 0.5, minHeight: 37, '& > .MuiButton-root': { flex: 1, px: 1 } }}>
          <Button type="submit" variant="outlined">
            {t('filter')}
          </Button>
          <Button color="inherit" onClick={clear}>
            {t('reset')}
          </Button>
          {entries.length < offered.length && (
            <IconAction
              label={t('moreFilters')}
              icon={mdiTune}
              onClick={() => setWantsMore(true)}
              sx={{ alignSelf: 'center' }}
            />
          )}
        </Stack>
      </Box>
    </Card>
  );
}
