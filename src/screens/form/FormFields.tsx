import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useEffect, useRef } from 'react';
import { browserPart } from '../../fields';
import { useWords } from '../../providers/use-words';
import type { RecordForm } from './use-record-form';

/** A form with more inputs than this has two columns, where there is room. */
export const FEW_INPUTS = 7;

export function FormFields({ form, autoFocus }: { form: RecordForm; autoFocus?: boolean }) {
  const { inputs, values, errors, failure, surroundings } = form;
  const words = useWords();
  const box = useRef<HTMLDivElement>(null);
  const isLocked = (field: { fixed?: boolean }) =>
    Boolean(field.fixed) && surroundings.recordId !== undefined;
  const [first] = inputs.find(([, field]) => !isLocked(field)) ?? [];

  // After a refusal, the first thing that is wrong comes into view.
  useEffect(() => {
    if (form.isSaving) return;
    const wrong = box.current?.querySelector('.MuiAlert-root, .Mui-error');
    wrong?.scrollIntoView({ block: 'center' });
    wrong?.parentElement
      ?.querySelector<HTMLElement>('.Mui-error :is([role=spinbutton], input:not([aria-hidden]), textarea)')
      ?.focus();
  }, [form.isSaving]);

  const columns =
    inputs.length > FEW_INPUTS ? 'repeat(auto-fit, minmax(max(240px, 40%), 1fr))' : 'minmax(0, 1fr)';
  return (
    <Box ref={box} sx={{ display: 'grid', gridTemplateColumns: columns, gap: 2.5, alignItems: 'start' }}>
      {failure !== undefined && (
        <Alert severity={form.isOutdated ? 'warning' : 'error'} sx={{ gridColumn: '1 / -1' }}>
          {words.error(failure)}
          {form.isOutdated && (
            <Stack direction="row" sx={{ mt: 1, gap: 1, flexWrap: 'wrap' }}>
              <Button size="small" variant="contained" onClick={() => void form.reapply()}>
                {words.t('reapply')}
              </Button>
              <Button size="small" color="inherit" variant="outlined" onClick={() => void form.reload()}>
                {words.t('reload')}
              </Button>
            </Stack>
          )}
        </Alert>
      )}
      {inputs.map(([name, field]) => {
        const { Input, isWide } = browserPart(field);
        return (
          <Box
            key={name}
            data-field={name}
            sx={{ minWidth: 0, gridColumn: isWide?.(field) ? '1 / -1' : undefined }}
          >
            <Input
              name={name}
              field={field}
              label={words.label(field.label)}
              values={values}
              errors={errors}
              onChange={(patch) => form.change(name, patch)}
              form={surroundings}
              autoFocus={autoFocus && name === first}
              disabled={isLocked(field)}
            />
          </Box>
        );
      })}
    </Box>
  );
}
