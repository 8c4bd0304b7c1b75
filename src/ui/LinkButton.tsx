import { Link, type LinkProps } from '@mui/material';

/** A button that looks like a small link. */
export function LinkButton({ sx, ...props }: LinkProps<'button'> & { sx?: object }) {
  return <Link component="button" type="button" variant="body2" {...props} sx={{ minHeight: 24, ...sx }} />;
}
