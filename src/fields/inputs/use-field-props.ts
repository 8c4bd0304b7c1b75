import { useI18n } from '../../providers/use-i18n';
import type { InputProps } from '../browser-part';

/** What every kind of text field takes from its schema and the form. An error hides a warning, and that the help. */
export function useFieldProps(
  { name, field, label, errors, autoFocus, disabled, inside }: InputProps,
  warning?: string,
) {
  const i18n = useI18n();
  const error = errors[name];
  return {
    name,
    label,
    autoFocus,
    disabled,
    // A repeating row may be left empty as a whole.
    required: field.required && !inside,
    error: error !== undefined,
    helperText: error ?? warning ?? (field.help && i18n.label(field.help)),
    sx:
      warning && !error
        ? { '& .MuiFormHelperText-root': { color: 'warning.main', fontWeight: 600 } }
        : undefined,
  };
}
