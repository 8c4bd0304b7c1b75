import { IconButton, type IconButtonProps } from '@mui/material';
import { Link } from 'react-router-dom';
import { Icon } from './Icon';

/** An icon that is a button, or with `to`, a link. */
export function IconAction({
  label,
  icon,
  to,
  state,
  ...props
}: { label: string; icon: string; to?: string; state?: unknown } & IconButtonProps) {
  return (
    <IconButton
      size="small"
      aria-label={label}
      title={label}
      {...(to && { component: Link, to, state })}
      {...props}
    >
      <Icon path={icon} />
    </IconButton>
  );
}
