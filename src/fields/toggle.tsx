import Chip from '@mui/material/Chip';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import Switch from '@mui/material/Switch';
import { onOrOff, type ToggleField } from '../../resources/define/fields/toggle';
import { useWords, type Words } from '../providers/use-words';
import { asText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { ChoiceField } from './inputs/ChoiceField';
import { useFieldProps } from './inputs/use-field-props';

function wordFor(value: unknown, { words: own }: ToggleField, words: Words): string {
  const isOn = onOrOff(value) === 1;
  return own ? words.label(isOn ? own.on : own.off) : words.t(isOn ? 'yes' : 'no');
}

function Cell({ name, field, row, words }: CellProps<ToggleField>) {
  const word = wordFor(row[name], field, words);
  return field.words ? (
    <Chip label={word} variant="outlined" color={onOrOff(row[name]) ? 'success' : 'default'} />
  ) : (
    word
  );
}

function Input(props: InputProps<ToggleField>) {
  const { name, field, label, values, onChange, disabled } = props;
  const { error, helperText } = useFieldProps(props);
  const word = wordFor(values[name], field, useWords());
  const control = (
    <Switch
      name={name}
      checked={onOrOff(values[name]) === 1}
      onChange={(_event, isOn) => onChange({ [name]: isOn ? 1 : 0 })}
    />
  );
  return (
    <FormControl error={error} disabled={disabled}>
      <FormControlLabel control={control} label={`${label}: ${word}`} />
      {helperText && (
        <FormHelperText disabled={false} sx={{ mt: 0 }}>
          {helperText}
        </FormHelperText>
      )}
    </FormControl>
  );
}

function Filter({ name, field, label, values, onChange }: InputProps<ToggleField>) {
  const words = useWords();
  const choices = [
    ['', words.t('all')] as const,
    ...['0', '1'].map((value) => [value, wordFor(value, field, words)] as const),
  ];
  return (
    <ChoiceField
      name={name}
      label={label}
      choices={choices}
      value={asText(values[name])}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
}

export const togglePart: BrowserPart<ToggleField> = {
  text: ({ name, field, row, words }) => wordFor(row[name], field, words),
  Cell,
  Input,
  Filter,
};
