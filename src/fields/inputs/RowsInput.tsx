import { mdiPlus } from '@mdi/js';
import { FormHelperText, Stack, Typography } from '@mui/material';
import { useMemo, useRef, type ClipboardEvent } from 'react';
import { useEvent } from 'react-admin';
import { flushSync } from 'react-dom';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import type { Values } from '../../../resources/define';
import { rowKeysOf } from '../../../resources/define/fields';
import type { RowsField } from '../../../resources/define/fields/rows';
import { useI18n, useProfile } from '../../providers';
import { IconLabelButton } from '../../ui';
import type { InputProps } from '../browser-part';
import { PrivateMark } from '../PrivateMark';
import { pastedRows } from './pasted-rows';
import { RowInputs, type PartOf } from './RowInputs';

/** It has every key, because react-admin would fill a missing one from the stored row at the same position. */
export function blankRow({ fields }: RowsField): Values {
  return Object.fromEntries(
    Object.entries(fields).flatMap((cell) => rowKeysOf(...cell).map((key) => [key, null])),
  );
}

export function RowsInput({
  partOf,
  source,
  field,
  label,
  isPrivate,
}: InputProps<RowsField> & { partOf: PartOf }) {
  const i18n = useI18n();
  const hasExtras = useProfile().hasExtension('extra_fields');
  const { clearErrors } = useFormContext();
  const error = useFormState().errors[source]?.message?.toString();
  const { fields: rows, insert, remove } = useFieldArray({ name: source });
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const shown = useMemo(
    () => Object.entries(field.fields).filter(([, sub]) => sub.form !== false && (hasExtras || !sub.extra)),
    [field.fields, hasExtras],
  );
  const firstOther = shown.findIndex(([, sub]) => !partOf(sub).isFreeText);
  const leadingTexts = firstOther < 0 ? shown : shown.slice(0, firstOther);

  /** Removes and adds rows at a position, and focuses something in the row that then stands there. */
  function splice(at: number, removed: number, added: Values[], focused: string) {
    flushSync(() => {
      clearErrors(source);
      if (added.length > 0) insert(at + removed, added, { shouldFocus: false });
      if (removed > 0) remove(at);
    });
    const drawn = [...(fieldset.current?.querySelectorAll('[data-row]') ?? [])];
    (drawn[at] ?? drawn.at(-1))?.querySelector<HTMLElement>(focused)?.focus();
  }

  /** A list that is pasted into a row takes its place. */
  function paste(event: ClipboardEvent, at: number) {
    const isFirstInput = event.target instanceof HTMLInputElement && event.target.name === shown[0]?.[0];
    const text = event.clipboardData.getData('text');
    const lines = leadingTexts.length > 0 && isFirstInput && pastedRows(text);
    const isList = leadingTexts.length === 1;
    // One invoice number may well have a comma in it.
    if (!lines || (isList && !/[\n\t]|[,;] /.test(text.trim()))) return;
    event.preventDefault();
    const pasted = (isList ? lines.flat().map((cell) => [cell]) : lines).map((cells) => ({
      ...blankRow(field),
      ...Object.fromEntries(leadingTexts.map(([key], position) => [key, cells[position] || null])),
    }));
    splice(at, 1, pasted, 'input');
  }

  const onPaste = useEvent(paste);
  const onRemove = useEvent((at: number) =>
    splice(at, 1, rows.length > 1 ? [] : [blankRow(field)], ':scope > button'),
  );

  return (
    <Stack component="fieldset" ref={fieldset} sx={{ gap: 2, m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" variant="body2" sx={{ fontWeight: 700, p: 0, mb: 1.5 }}>
        {label}
        {isPrivate && <PrivateMark place="heading" />}
      </Typography>
      {rows.map(({ id }, at) => (
        <RowInputs key={id} cells={shown} {...{ partOf, source, label, at, onPaste, onRemove }} />
      ))}
      {(error ?? field.help) && (
        <FormHelperText error={error !== undefined} sx={{ mt: -1 }}>
          {error ?? i18n.label(field.help ?? '')}
        </FormHelperText>
      )}
      <IconLabelButton
        size="small"
        icon={mdiPlus}
        label={i18n.t('add')}
        onClick={() => splice(rows.length, 0, [blankRow(field)], 'input, button')}
        disabled={rows.length >= field.max}
        sx={{ alignSelf: 'start', mt: -1 }}
      />
    </Stack>
  );
}
