import { Checkbox, FormControlLabel, type CheckboxProps } from '@mui/material';

export function LabelledCheckbox({ label, sx, ...box }: CheckboxProps & { label: string }) {
  return <FormControlLabel label={label} control={<Checkbox size="small" {...box} />} sx={sx} />;
}
