import { mdiClose, mdiPlus } from '@mdi/js';
import { Box, FormHelperText, Stack, Typography } from '@mui/material';
import { useRef, type ClipboardEvent } from 'react';
import { SourceContextProvider, useSourceContext } from 'react-admin';
import { flushSync } from 'react-dom';
import { useFieldArray, useFormContext, useFormState } from 'react-hook-form';
import type { Field, Values } from '../../../resources/define';
import { rowKeysOf } from '../../../resources/define/fields';
import type { RowsField } from '../../../resources/define/fields/rows';
import { useI18n, useProfile } from '../../providers';
import { Grid, IconAction, IconLabelButton, OUTLINE } from '../../ui';
import type { BrowserPart, InputProps } from '../browser-part';
import { PublicMark } from '../PublicMark';
import { pastedRows } from './pasted-rows';

export type PartOf = (field: Field) => BrowserPart<Field>;

const FRAME = { p: 1.5, pr: 0.5, ...OUTLINE };

/** It has every key, because react-admin would fill a missing one from the stored row at the same position. */
export function blankRow({ fields }: RowsField): Values {
  return Object.fromEntries(
    Object.entries(fields).flatMap((cell) => rowKeysOf(...cell).map((key) => [key, null])),
  );
}

export function RowsInput({ partOf, source, field, label }: InputProps<RowsField> & { partOf: PartOf }) {
  const i18n = useI18n();
  const { supportsField } = useProfile();
  const { getLabel } = useSourceContext();
  const { clearErrors } = useFormContext();
  const error = useFormState().errors[source]?.message?.toString();
  const { fields: rows, insert, remove } = useFieldArray({ name: source });
  const fieldset = useRef<HTMLFieldSetElement>(null);
  const shown = Object.entries(field.fields).filter(([, sub]) => sub.form !== false && supportsField(sub));
  const isSimple = shown.length === 1;
  const firstOther = shown.findIndex(([, sub]) => !partOf(sub).isFreeText);
  const isTextual = firstOther < 0;
  // From a wide input on, such as a file's, each has a line of its own.
  const firstWide = isTextual ? -1 : shown.findIndex(([, sub]) => partOf(sub).isWide?.(sub));
  const leadingTexts = isTextual ? shown : shown.slice(0, firstOther);
  const columns = isTextual
    ? `3fr${' 2fr'.repeat(shown.length - 1)}`
    : `repeat(auto-fit, minmax(${firstWide < 0 ? '165px' : 'max(165px, 40%)'}, 1fr))`;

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

  const sourcesOf = (at: number) => ({
    getSource: (key: string) => (key ? `${source}.${at}.${key}` : `${source}.${at}`),
    getLabel: (key: string) => getLabel(`${source}.${key}`),
  });

  return (
    <Stack component="fieldset" ref={fieldset} sx={{ gap: 2, m: 0, p: 0, border: 0, minWidth: 0 }}>
      <Typography component="legend" variant="body2" sx={{ fontWeight: 700, p: 0, mb: 1.5 }}>
        {label}
      </Typography>
      {rows.map(({ id }, at) => (
        <Stack
          key={id}
          data-row
          direction="row"
          onPaste={(event) => paste(event, at)}
          sx={[{ gap: 0.5, alignItems: 'start' }, !isTextual && FRAME]}
        >
          <Grid columns={{ sm: columns }} gap={1.5} sx={{ flex: 1, minWidth: 0 }}>
            <SourceContextProvider value={sourcesOf(at)}>
              {shown.map(([key, sub], position) => {
                const { Input } = partOf(sub);
                const gridColumn = firstWide >= 0 && position >= firstWide ? '1 / -1' : undefined;
                const text = i18n.label(sub.label) + (isSimple ? ` ${at + 1}` : '');
                return (
                  <Box key={key} sx={{ position: 'relative', minWidth: 0, gridColumn }}>
                    <Input source={key} field={sub} label={text} inside={source} />
                    <PublicMark field={sub} />
                  </Box>
                );
              })}
            </SourceContextProvider>
          </Grid>
          <IconAction
            label={i18n.t('removeEntry', { name: `${label} ${at + 1}` })}
            icon={mdiClose}
            onClick={() => splice(at, 1, rows.length > 1 ? [] : [blankRow(field)], ':scope > button')}
            sx={{ mt: 0.5 }}
          />
        </Stack>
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
