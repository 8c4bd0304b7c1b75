import { Box, Typography, type BoxProps, type TypographyProps } from '@mui/material';

interface LayoutProps extends BoxProps {
  gap?: number | Record<string, number>;
  sx?: object;
}

/** Things side by side, which wrap where there is no room. */
export function Inline({ gap = 1, sx, ...props }: LayoutProps) {
  return <Box {...props} sx={{ display: 'flex', alignItems: 'center', flexWrap: 'wrap', gap, ...sx }} />;
}

/** A CSS grid. `columns` is its template, or one for each breakpoint. */
export function Grid({
  columns = 'minmax(0, 1fr)',
  gap = 2,
  sx,
  ...props
}: LayoutProps & { columns?: string | object }) {
  return <Box {...props} sx={{ display: 'grid', gridTemplateColumns: columns, gap, ...sx }} />;
}

/** Small, secondary text. */
export function Muted(props: TypographyProps) {
  return <Typography variant="body2" color="textSecondary" {...props} />;
}

/** Small, bold text. */
export function Strong(props: TypographyProps) {
  return <Typography variant="body2" {...props} sx={{ fontWeight: 600, ...props.sx }} />;
}

/** The thin line around a box inside a card. */
export const OUTLINE = { border: 1, borderColor: 'divider', borderRadius: 1 };
