import { TextField } from '@mui/material';
import { amountOf, type FieldOf } from '../../resources/define/fields';
import { plainText, type BrowserPart, type InputProps } from './browser-part';
import { AmountInput } from './inputs/AmountInput';
import { useFieldProps } from './inputs/use-field-props';

// Not type="number", which reports text that it cannot read as empty, and so would lose it.
function DigitsInput(props: InputProps) {
  return (
    <TextField
      {...useFieldProps(props)}
      autoComplete="off"
      slotProps={{ htmlInput: { inputMode: 'numeric' } }}
    />
  );
}

function Input(props: InputProps) {
  const format = amountOf(props.field);
  return format ? <AmountInput {...props} format={format} /> : <DigitsInput {...props} />;
}

export const numberPart: BrowserPart<FieldOf<'integer' | 'count' | 'decimal' | 'money'>> = {
  text: plainText,
  Input,
  // An amount is read with the file's decimal mark, like the cells beside it.
  isTypedInImport: (field) => amountOf(field) !== undefined,
};
