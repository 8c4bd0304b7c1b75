import MuiTextField from '@mui/material/TextField';
import type { TextField } from '../../resources/define/fields/text';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';
import { useRepeatWarning } from './inputs/use-repeat-warning';

const KEYBOARDS = {
  email: { type: 'email' },
  phone: { inputMode: 'tel' },
  digits: { inputMode: 'numeric' },
  link: { inputMode: 'url', autoCapitalize: 'none' },
  embed: { autoCapitalize: 'none' },
} as const;

const caretToEnd = (area: HTMLTextAreaElement | null) =>
  area?.setSelectionRange(area.value.length, area.value.length);

function Input(props: InputProps<TextField>) {
  const { name, field, values, onChange } = props;
  return (
    <MuiTextField
      {...useFieldProps(props, useRepeatWarning(props))}
      {...(field.multiline && { multiline: true, minRows: 2, maxRows: 12, inputRef: caretToEnd })}
      value={asText(values[name])}
      onChange={(event) => onChange({ [name]: event.target.value })}
      autoComplete="off"
      // Text that cannot be changed is still there to be read and copied.
      {...(props.disabled && { disabled: false, required: false, variant: 'filled' })}
      slotProps={{
        htmlInput: { ...(field.format && KEYBOARDS[field.format]), readOnly: props.disabled },
        input: props.disabled ? { disableUnderline: true, sx: { borderRadius: 1 } } : undefined,
      }}
    />
  );
}

export const textPart: BrowserPart<TextField> = {
  text: plainText,
  isFreeText: true,
  Input,
  Filter: (props) => <Input {...props} field={{ type: 'text', label: props.label }} />,
  isWide: (field) => Boolean(field.multiline),
};
