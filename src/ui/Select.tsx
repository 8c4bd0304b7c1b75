import { MenuItem, TextField, type TextFieldProps } from '@mui/material';

type SelectProps = Omit<TextFieldProps, 'onChange'> & {
  /** Each value with its words. */
  choices: readonly (readonly [string, string])[];
  onChange(value: string): void;
};

/** A select among a few fixed values. */
export function Select({ choices, onChange, ...props }: SelectProps) {
  return (
    <TextField {...props} select onChange={(event) => onChange(event.target.value)}>
      {choices.map(([value, text]) => (
        <MenuItem key={value} value={value}>
          {text}
        </MenuItem>
      ))}
    </TextField>
  );
}
