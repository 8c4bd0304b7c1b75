import { Autocomplete, Box, TextField } from '@mui/material';
import type { ReactNode } from 'react';
import { useI18n } from '../../providers';
import { asText, type InputProps } from '../browser-part';
import { takeOnTab } from './take-on-tab';
import { useFieldProps } from './use-field-props';

interface NameSelectProps extends InputProps {
  names: readonly string[];
  picture?(name: string): ReactNode;
}

/** A searchable select among names that the browser knows. A stored name that it does not know stays on offer. */
export function NameSelect({ names, picture, ...props }: NameSelectProps) {
  const { t } = useI18n();
  const { value: given, onChange, ...fieldProps } = useFieldProps(props);
  const value = asText(given) || null;

  return (
    <Autocomplete
      options={value && !names.includes(value) ? [value, ...names] : names}
      value={value}
      onChange={(_event, chosen) => onChange(chosen)}
      onKeyDown={takeOnTab}
      disabled={props.disabled}
      autoHighlight
      noOptionsText={t('noOptions')}
      openText={t('open')}
      closeText={t('close')}
      clearText={t('clear')}
      renderOption={({ key, ...item }, option) => (
        <Box component="li" key={key} {...item} sx={{ gap: 1.5 }}>
          {picture?.(option)}
          {option}
        </Box>
      )}
      renderInput={({ slotProps, ...input }) => (
        <TextField
          {...input}
          {...fieldProps}
          size="small"
          slotProps={{
            ...slotProps,
            input: { ...slotProps.input, startAdornment: value && picture?.(value) },
          }}
        />
      )}
    />
  );
}
