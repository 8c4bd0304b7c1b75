import { Box, TextField } from '@mui/material';
import { parseColor } from '../../contract/color';
import type { ColorField } from '../../resources/define/fields/color';
import { useI18n } from '../providers';
import { asText, plainText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

function Cell({ name, row }: CellProps) {
  const color = asText(row[name]);
  return (
    <Box
      component="span"
      sx={{ display: 'inline-flex', alignItems: 'center', gap: 1, verticalAlign: 'middle' }}
    >
      <Box
        component="span"
        style={{ background: parseColor(color) }}
        sx={{ width: 18, height: 18, borderRadius: 0.5, border: 1, borderColor: 'divider' }}
      />
      {color}
    </Box>
  );
}

function Input(props: InputProps) {
  const { t } = useI18n();
  const input = useFieldProps(props);
  const swatch = (
    <Box
      component="input"
      type="color"
      aria-label={t('pickColor')}
      value={parseColor(input.value) ?? '#000000'}
      onChange={input.onChange}
      sx={{
        width: 32,
        height: 28,
        p: 0,
        mr: 1,
        border: 0,
        bgcolor: 'transparent',
        cursor: 'pointer',
        flex: 'none',
      }}
    />
  );
  return <TextField {...input} autoComplete="off" slotProps={{ input: { startAdornment: swatch } }} />;
}

export const colorPart: BrowserPart<ColorField> = { text: plainText, Cell, Input };
