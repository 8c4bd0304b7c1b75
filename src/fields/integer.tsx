import TextField from '@mui/material/TextField';
import type { CountField } from '../../resources/define/fields/count';
import { wholeNumber, type IntegerField } from '../../resources/define/fields/integer';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

// Not type="number", which reports text that it cannot read as empty, and so would lose it.
function Input(props: InputProps) {
  const { name, values, onChange } = props;
  return (
    <TextField
      {...useFieldProps(props)}
      value={asText(values[name])}
      onChange={(event) => onChange({ [name]: event.target.value })}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: 'numeric' } }}
    />
  );
}

export const integerPart: BrowserPart<IntegerField | CountField> = {
  text: plainText,
  Input,
  toWire: (value) => wholeNumber(value) ?? value,
};
