import { Box, Chip } from '@mui/material';
import { chipColors } from '../../contract/color';

/** A name on the colour that staff chose for it. */
export function ColorChip({ label, color }: { label: string; color: unknown }) {
  return (
    <Chip
      label={label}
      style={chipColors(color)}
      sx={{ boxShadow: 'inset 0 0 0 1px rgb(128 128 128 / 25%)' }}
    />
  );
}

export function ColorDot({ color, size, sx }: { color: unknown; size: number; sx: object }) {
  const style = { width: size, height: size, background: chipColors(color).backgroundColor };
  const dot = { display: 'inline-block', borderRadius: '50%', outline: 1, outlineColor: 'divider' };
  return <Box component="span" style={style} sx={{ ...dot, ...sx }} />;
}
