import Chip from '@mui/material/Chip';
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
