import { mdiTune } from '@mdi/js';
import { Box, Button, Stack } from '@mui/material';
import { useEffect, useState } from 'react';
import { parseInstant } from '../../../contract/instant';
import { sharedPart } from '../../../resources/define/fields';
import { isBlank, type Values } from '../../../resources/define/fields/field-type';
import { panelField, type Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { FormContext } from '../../fields/inputs/form-context';
import { useI18n, useProfile } from '../../providers';
import { IconAction } from '../../ui';
import { Form, useFormControl } from '../../ui/form/Form';
import { useListFilter } from './use-list-filter';

const GRID = {
  display: 'grid',
  gridTemplateColumns: 'repeat(auto-fill, minmax(180px, 1fr))',
  alignItems: 'start',
  gap: 1.5,
  p: 2,
  pt: 0.5,
};

/** The named filters of a schema's `panel`. They apply on Filter. */
export function FilterPanel({ resource, onApply }: { resource: Resource; onApply(): void }) {
  const { t, label } = useI18n();
  const { panel, setPanel, reset } = useListFilter();
  const hasExtras = useProfile().hasExtension('extra_fields');
  const [wantsMore, setWantsMore] = useState(false);
  const [isTouched, setTouched] = useState(false);
  // Counting resets remounts the inputs, since a half-typed day lives only in its picker.
  const [resets, setResets] = useState(0);
  const offered = Object.entries(resource.panel ?? {}).filter(([, { extra }]) => !extra || hasExtras);
  const entries = offered.filter(([name, { extra }]) => !extra || wantsMore || name in panel);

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
    return onApply();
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

  return (
    <Box role="form" aria-label={t('filterPanel')} onPointerMove={touch} onClick={touch} onFocus={touch}>
      <Form form={form} onSubmit={submit} sx={GRID}>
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
    </Box>
  );
}
