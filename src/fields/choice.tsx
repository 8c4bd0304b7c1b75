import type { ChoiceField as Field } from '../../resources/define/fields/choice';
import { useI18n, type I18n } from '../providers';
import { Select } from '../ui';
import { plainText, type BrowserPart, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

const choicesOf = (field: Field, i18n: I18n) =>
  Object.entries(field.choices).map(([value, label]) => [value, i18n.label(label)] as const);

function Input(props: InputProps<Field>) {
  const i18n = useI18n();
  const choices = choicesOf(props.field, i18n);
  return (
    <Select
      {...useFieldProps(props)}
      choices={props.field.required ? choices : [['', i18n.t('none')], ...choices]}
    />
  );
}

export const choicePart: BrowserPart<Field> = { text: plainText, Input, choices: choicesOf };
