import { Box, TextField } from '@mui/material';
import { parseColor } from '../../contract/color';
import type { ColorField } from '../../resources/define/fields/color';
import { useI18n } from '../providers';
import { ColorDot } from '../ui';
import { plainText, type BrowserPart, type CellProps, type InputProps } from './browser-part';
import { useFieldProps } from './inputs/use-field-props';

function Cell(props: CellProps) {
  const color = plainText(props);
  return (
    <>
      <ColorDot color={color} size={18} sx={{ borderRadius: 0.5, mr: 1, verticalAlign: 'middle' }} />
      {color}
    </>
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
      disabled={input.disabled}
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
