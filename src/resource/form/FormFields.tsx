import { mdiChevronDown, mdiChevronRight } from '@mdi/js';
import Alert from '@mui/material/Alert';
import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { ADMIN_TEXTS } from '../../../i18n/admin';
import { emptyValue, isSame, type Field } from '../../../resources/define/fields';
import { browserPart } from '../../fields';
import { PublicMark } from '../../fields/PublicMark';
import { Icon } from '../../ui/Icon';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import type { NamedFields } from './form-values';
import type { RecordForm } from './use-record-form';

const FEW_INPUTS = 7;

/** A form with more than a few inputs of its own has two columns, where there is room. */
export function isLarge({ inputs, surroundings: { resource } }: RecordForm): boolean {
  return inputs.filter(([name, field]) => !field.section && name in resource.fields).length > FEW_INPUTS;
}

export function FormFields({ form, autoFocus }: { form: RecordForm; autoFocus?: boolean }) {
  const { inputs, values, errors, failure, surroundings } = form;
  const i18n = useI18n();
  const { hasExtension } = useProfile();
  const box = useRef<HTMLDivElement>(null);
  const isLocked = (field: Field) => Boolean(field.fixed) && surroundings.recordId !== undefined;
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

  const draw = (fields: NamedFields) =>
    fields.map(([name, field]) => {
      const { Input, isWide } = browserPart(field);
      const isMuted = field.mails && !hasExtension('mail');
      const isInstruction = !(name in surroundings.resource.fields);
      return (
        <Box
          key={name}
          data-field={name}
          sx={{ position: 'relative', minWidth: 0, gridColumn: isWide?.(field) ? '1 / -1' : undefined }}
        >
          <Input
            name={name}
            field={isMuted ? { ...field, help: ADMIN_TEXTS.mailOff } : field}
            label={i18n.label(field.label)}
            values={isMuted && isInstruction ? {} : values}
            errors={errors}
            onChange={(patch) => form.change(name, patch)}
            form={surroundings}
            autoFocus={autoFocus && name === first}
            disabled={isLocked(field) || (isMuted && isInstruction)}
          />
          <PublicMark field={field} />
        </Box>
      );
    });

  const titleOf = ([, { section }]: NamedFields[number]) => (section ? i18n.label(section) : '');
  const isInUse = ([name, field]: NamedFields[number]) =>
    !isSame(field, values[name] ?? emptyValue(field), emptyValue(field)) ||
    Object.keys(errors).some((key) => key.split('.')[0] === name);
  const columns = isLarge(form) ? 'repeat(auto-fit, minmax(max(240px, 40%), 1fr))' : 'minmax(0, 1fr)';

  return (
    <Box ref={box} sx={{ display: 'grid', gridTemplateColumns: columns, gap: 2.5, alignItems: 'start' }}>
      {failure !== undefined && <Failure form={form} />}
      {draw(inputs.filter((input) => !titleOf(input)))}
      {[...new Set(inputs.map(titleOf))].filter(Boolean).map((title) => {
        const own = inputs.filter((input) => titleOf(input) === title);
        return (
          <Section key={title} title={title} isInUse={own.some(isInUse)}>
            {draw(own)}
          </Section>
        );
      })}
    </Box>
  );
}

function Failure({ form }: { form: RecordForm }) {
  const i18n = useI18n();
  return (
    <Alert severity={form.isOutdated ? 'warning' : 'error'} sx={{ gridColumn: '1 / -1' }}>
      {i18n.errorMessage(form.failure)}
      {form.isOutdated && (
        <Stack direction="row" sx={{ mt: 1, gap: 1, flexWrap: 'wrap' }}>
          <Button size="small" variant="contained" onClick={() => void form.reapply()}>
            {i18n.t('reapply')}
          </Button>
          <Button size="small" color="inherit" variant="outlined" onClick={() => void form.reload()}>
            {i18n.t('reload')}
          </Button>
        </Stack>
      )}
    </Alert>
  );
}

/** It opens by itself once it holds anything, and then stays as the user leaves it. */
function Section({ title, isInUse, children }: { title: string; isInUse: boolean; children: ReactNode }) {
  const [[isOpen, wasInUse], setState] = useState([isInUse, isInUse]);
  if (wasInUse !== isInUse) setState([isOpen || isInUse, isInUse]);

  return (
    <>
      <Button
        color="inherit"
        aria-expanded={isOpen}
        startIcon={<Icon path={isOpen ? mdiChevronDown : mdiChevronRight} />}
        onClick={() => setState([!isOpen, isInUse])}
        sx={{ gridColumn: '1 / -1', justifyContent: 'start', my: -0.75, bgcolor: 'background.default' }}
      >
        {title}
      </Button>
      {isOpen && children}
    </>
  );
}
