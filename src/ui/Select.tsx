import MenuItem from '@mui/material/MenuItem';
import TextField, { type TextFieldProps } from '@mui/material/TextField';

type ChoiceFieldProps = Omit<TextFieldProps, 'onChange'> & {
  /** Each value with its words. */
  choices: readonly (readonly [string, string])[];
  onChange(value: string): void;
};

/** A select among a few fixed values. */
export function ChoiceField({ choices, onChange, ...props }: ChoiceFieldProps) {
  return (
    <TextField {...props} select onChange={(event) => onChange(event.target.value)}>
      {choices.map(([value, words]) => (
        <MenuItem key={value} value={value}>
          {words}
        </MenuItem>
      ))}
    </TextField>
  );
}
