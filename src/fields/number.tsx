import { TextField } from '@mui/material';
import type { CountField } from '../../resources/define/fields/count';
import type { IntegerField } from '../../resources/define/fields/integer';
import { plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

// Not type="number", which reports text that it cannot read as empty, and so would lose it.
function Input(props: InputProps) {
  return (
    <TextField
      {...useFieldProps(props)}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: 'numeric' } }}
    />
  );
}

export const integerPart: BrowserPart<IntegerField | CountField> = { text: plainText, Input };
