import type { ChoiceField as Field } from '../../resources/define/fields/choice';
import { useWords, type Words } from '../providers/use-i18n';
import { asText, plainText, type BrowserPart, type InputProps } from './browser-part';
import { ChoiceField } from '../ui/Select';
import { useFieldProps } from './inputs/use-field-props';

const choicesOf = (field: Field, words: Words) =>
  Object.entries(field.choices).map(([value, label]) => [value, words.label(label)] as const);

function Input(props: InputProps<Field>) {
  const { name, field, values, onChange } = props;
  const words = useWords();
  const choices = choicesOf(field, words);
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
  text: plainText,
  Input,
  choices: choicesOf,
};
