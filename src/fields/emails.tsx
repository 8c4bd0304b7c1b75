import TextField from '@mui/material/TextField';
import type { EmailsField } from '../../resources/define/fields/emails';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

/** A list as it was read, or the text that is being typed. */
const joined = (value: unknown) => (Array.isArray(value) ? value.join(', ') : asText(value));

function Input(props: InputProps<EmailsField>) {
  const { name, values, onChange } = props;
  return (
    <TextField
      {...useFieldProps(props)}
      value={joined(values[name])}
      onChange={(event) => onChange({ [name]: event.target.value })}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: 'email', autoCapitalize: 'none' } }}
    />
  );
}

export const emailsPart: BrowserPart<EmailsField> = {
  text: plainText,
  Input,
  toWire: joined,
  isWide: () => true,
};
