import type { DayField } from '../../resources/define/fields/day';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { Picker } from './inputs/Picker';
import { useFieldProps } from './inputs/use-field-props';

function Input(props: InputProps<DayField>) {
  const input = useFieldProps(props);
  return <Picker {...input} value={asText(input.value).slice(0, 10)} />;
}

export const dayPart: BrowserPart<DayField> = { text: plainText, Input };
