import type { DayField } from '../../resources/define/fields/day';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { DayPicker } from './inputs/Pickers';
import { useFieldProps } from './inputs/use-field-props';

function Input(props: InputProps<DayField>) {
  const { name, values, onChange } = props;
  return (
    <DayPicker
      {...useFieldProps(props)}
      value={asText(values[name]).slice(0, 10)}
      onChange={(day) => onChange({ [name]: day })}
    />
  );
}

export const dayPart: BrowserPart<DayField> = {
  text: plainText,
  Input,
};
