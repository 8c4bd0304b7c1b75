import { Chip, FormControl, FormControlLabel, FormHelperText, Switch } from '@mui/material';
import { onOrOff, toggleWord, type ToggleField } from '../../resources/define/fields/toggle';
import { useI18n, type I18n } from '../providers';
import { Select } from '../ui';
import { asText, plainText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

function Cell({ name, field, row, i18n }: CellProps<ToggleField>) {
  const word = toggleWord(row[name], field, i18n.language);
  return field.words ? (
    <Chip label={word} variant="outlined" color={onOrOff(row[name]) ? 'success' : 'default'} />
  ) : (
    word
  );
}

function Input(props: InputProps<ToggleField>) {
  const { name, value, onChange, label, disabled, error, helperText } = useFieldProps(props);
  // A switch that says whether to send mail shows as off where none can be sent.
  const isOn = onOrOff(value) === 1 && !(disabled && props.field.mails);
  const word = toggleWord(isOn, props.field, useI18n().language);
  const control = <Switch name={name} checked={isOn} onChange={() => onChange(isOn ? 0 : 1)} />;
  return (
    <FormControl error={error} disabled={disabled}>
      <FormControlLabel control={control} label={props.field.words ? `${label}: ${word}` : label} />
      {helperText && (
        <FormHelperText disabled={false} sx={{ mt: 0 }}>
          {helperText}
        </FormHelperText>
      )}
    </FormControl>
  );
}

const choicesOf = (field: ToggleField, { t, language }: I18n) => [
  ['', t('all')] as const,
  ...['0', '1'].map((value) => [value, toggleWord(value, field, language)] as const),
];

function Filter(props: InputProps<ToggleField>) {
  const input = useFieldProps(props);
  return <Select {...input} value={asText(input.value)} choices={choicesOf(props.field, useI18n())} />;
}

export const togglePart: BrowserPart<ToggleField> = {
  text: plainText,
  Cell,
  Input,
  Filter,
  isChip: ({ words }) => words !== undefined,
  // Without words of its own, its column is filtered by True and False.
  choices: (field, i18n) => field.words && choicesOf(field, i18n),
  textInRowHistory: ({ name, field, row, i18n }) => (row[name] ? i18n.label(field.label) : ''),
};
