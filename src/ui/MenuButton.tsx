import { Button, Menu, MenuItem, type ButtonProps } from '@mui/material';
import { Icon } from './Icon';
import { usePopup } from './use-popup';

interface MenuButtonProps extends Pick<ButtonProps, 'children' | 'loading' | 'variant'> {
  icon: string;
  items: readonly { label: string; onClick(): void }[];
}

/** A button that offers a few things to do. With only one, it does that. */
export function MenuButton({ icon, items, ...props }: MenuButtonProps) {
  const { button, popup, close } = usePopup();
  const [only] = items.length === 1 ? items : [];

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Icon path={icon} />}
        {...(only ? { onClick: () => only.onClick() } : button)}
        {...props}
      />
      <Menu {...popup} onClick={close}>
        {items.map(({ label, onClick }) => (
          <MenuItem key={label} onClick={() => onClick()}>
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
