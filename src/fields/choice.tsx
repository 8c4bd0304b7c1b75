import type { ChoiceField as Field } from '../../resources/define/fields/choice';
import { useWords } from '../providers/use-words';
import { asText, type BrowserPart, type InputProps } from './browser-part';
import { ChoiceField } from './inputs/ChoiceField';
import { useFieldProps } from './inputs/use-field-props';

function Input(props: InputProps<Field>) {
  const { name, field, values, onChange } = props;
  const words = useWords();
  const choices = Object.entries(field.choices).map(([value, label]) => [value, words.label(label)] as const);
  return (
    <ChoiceField
      {...useFieldProps(props)}
      choices={field.required ? choices : [['', words.t('none')], ...choices]}
      value={asText(values[name])}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
}

export const choicePart: BrowserPart<Field> = {
  text: ({ name, field, row, words }) => words.label(field.choices[asText(row[name])] ?? asText(row[name])),
  Input,
};
