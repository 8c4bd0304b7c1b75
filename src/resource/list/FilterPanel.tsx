import { mdiChevronDown, mdiChevronUp, mdiTune } from '@mdi/js';
import { Button, Card, Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import { parseInstant } from '../../../contract/instant';
import { sharedPart } from '../../../resources/define/fields';
import { isBlank, type Values } from '../../../resources/define/fields/field-type';
import { panelField, type Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { FormContext } from '../../fields/inputs/form-context';
import { useI18n, useProfile } from '../../providers';
import { Icon, IconAction } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import { useListFilter } from './use-list-filter';

/** The named filters of a schema's `panel`. They apply on Filter, and on a phone they start folded away. */
export function FilterPanel({ resource }: { resource: Resource }) {
  const { t, label } = useI18n();
  const { panel, setPanel, reset } = useListFilter();
  const hasExtras = useProfile().hasExtension('extra_fields');
  const [isUnfolded, setUnfolded] = useState(false);
  const [wantsMore, setWantsMore] = useState(false);
  const [isTouched, setTouched] = useState(false);
  // Counting resets remounts the inputs, since a half-typed day lives only in its picker.
  const [resets, setResets] = useState(0);
  const offered = Object.entries(resource.panel ?? {}).filter(([, { extra }]) => !extra || hasExtras);
  const entries = offered.filter(([name, { extra }]) => !extra || wantsMore || name in panel);
  const inUse = entries.filter(([name]) => name in panel).length;

  const applied = JSON.stringify({ ...Object.fromEntries(offered.map(([name]) => [name, null])), ...panel });
  const form = useFormControl<Values>(JSON.parse(applied));
  useEffect(() => form.reset(JSON.parse(applied)), [form, applied, resets]);

  function submit(values: Values) {
    const badDays = entries.filter(
      ([name, filter]) =>
        sharedPart(panelField(resource, filter)).filter === 'date' &&
        !isBlank(values[name]) &&
        !parseInstant(String(values[name]), 'UTC'),
    );
    if (badDays.length > 0) return Object.fromEntries(badDays.map(([name]) => [name, t('notADay')]));
    setPanel(values);
    return setUnfolded(false);
  }

  function clear() {
    setResets(resets + 1);
    reset();
  }

  const inputs = entries.map(([name, filter]) => {
    const field = { ...panelField(resource, filter), required: false, help: undefined };
    const { Input, Filter = Input } = browserPart(field);
    return (
      <Filter key={name + resets} source={name} field={field} label={label(filter.label ?? field.label)} />
    );
  });
  const touch = () => setTouched(true);
  const grid = {
    gridTemplateColumns: 'repeat(auto-fill, minmax(190px, 1fr))',
    alignItems: 'start',
    gap: 1.5,
    p: 2,
  };

  return (
    <Card role="form" aria-label={t('filterPanel')} onPointerMove={touch} onClick={touch} onFocus={touch}>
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
      <Form
        form={form}
        onSubmit={submit}
        sx={{ display: { xs: isUnfolded ? 'grid' : 'none', sm: 'grid' }, ...grid }}
      >
        <FormContext value={{ defersPickers: !isTouched }}>{inputs}</FormContext>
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
      </Form>
    </Card>
  );
}
