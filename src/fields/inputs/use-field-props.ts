import { useEvent, useSourceContext } from 'react-admin';
import { get, useFormContext, useWatch } from 'react-hook-form';
import type { Values } from '../../../resources/define';
import { useI18n } from '../../providers';
import { useInputProps, type InputOptions } from '../../ui/form/use-input-props';
import type { InputProps } from '../browser-part';

/** What every kind of text field takes from its schema and the form. */
export function useFieldProps(
  { source, field, label, autoFocus, disabled, inside }: InputProps,
  options?: InputOptions,
) {
  const i18n = useI18n();
  const input = useInputProps(source, field.help && i18n.label(field.help), options);
  // A repeating row may be left empty as a whole.
  return { ...input, label, autoFocus, disabled, required: field.required && !inside };
}

/** The props that show a warning in place of the help, unless there is an error. */
export function warningProps({ error }: { error: boolean }, warning: string | false | undefined) {
  const sx = { '& .MuiFormHelperText-root': { color: 'warning.main', fontWeight: 600 } };
  return warning && !error ? { helperText: warning, sx } : {};
}

/** The values beside an input, and a way to set some: those of its repeating row, or else those of its form. */
export function useSiblings(): [Values, (values: Values) => void] {
  const { getSource } = useSourceContext();
  const { setValue } = useFormContext();
  const row = getSource('');
  const values = useWatch({ compute: (all: Values): Values => (row ? get(all, row) : all) });
  const set = useEvent((changes: Values) => {
    for (const [key, value] of Object.entries(changes))
      setValue(getSource(key), value, { shouldDirty: true });
  });
  return [values ?? {}, set];
}
