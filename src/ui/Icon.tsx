import { Button, SvgIcon, type ButtonProps, type SvgIconProps } from '@mui/material';

export function Icon({ path, ...props }: { path: string } & SvgIconProps) {
  return (
    <SvgIcon fontSize="small" {...props}>
      <path d={path} />
    </SvgIcon>
  );
}

/** A button with an icon before its label. */
export function IconLabelButton({ icon, label, ...props }: { icon: string; label: string } & ButtonProps) {
  return <Button startIcon={<Icon path={icon} />} {...props} children={label} />;
}
