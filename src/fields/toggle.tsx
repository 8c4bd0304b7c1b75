import Chip from '@mui/material/Chip';
import FormControl from '@mui/material/FormControl';
import FormControlLabel from '@mui/material/FormControlLabel';
import FormHelperText from '@mui/material/FormHelperText';
import Switch from '@mui/material/Switch';
import { onOrOff, toggleWord, type ToggleField } from '../../resources/define/fields/toggle';
import { useI18n } from '../providers/use-i18n';
import { asText, plainText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { Select } from '../ui/Select';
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
  const { name, field, label, values, onChange, disabled } = props;
  const { error, helperText } = useFieldProps(props);
  const { language } = useI18n();
  const word = toggleWord(values[name], field, language);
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
  const i18n = useI18n();
  const choices = [
    ['', i18n.t('all')] as const,
    ...['0', '1'].map((value) => [value, toggleWord(value, field, i18n.language)] as const),
  ];
  return (
    <Select
      name={name}
      label={label}
      choices={choices}
      value={asText(values[name])}
      onChange={(value) => onChange({ [name]: value })}
    />
  );
}

export const togglePart: BrowserPart<ToggleField> = {
  text: plainText,
  Cell,
  Input,
  Filter,
  textInRowHistory: ({ name, field, row, i18n }) => (row[name] ? i18n.label(field.label) : ''),
  // A switch that is off goes as a blank, so that a row with nothing else in it counts as empty.
  toWireInRow: (value) => (value === 0 ? '' : value),
};
