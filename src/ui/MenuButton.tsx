import Button, { type ButtonProps } from '@mui/material/Button';
import Menu from '@mui/material/Menu';
import MenuItem from '@mui/material/MenuItem';
import { useState } from 'react';
import { Icon } from './Icon';

interface MenuButtonProps extends Pick<ButtonProps, 'children' | 'loading' | 'variant'> {
  icon: string;
  items: readonly { label: string; onClick(): void }[];
}

/** A button that offers a few things to do. With only one, it does that. */
export function MenuButton({ icon, items, ...button }: MenuButtonProps) {
  const [anchor, setAnchor] = useState<HTMLElement>();
  const [only] = items.length === 1 ? items : [];

  return (
    <>
      <Button
        variant="outlined"
        startIcon={<Icon path={icon} />}
        aria-haspopup={only ? undefined : 'menu'}
        onClick={(event) => (only ? only.onClick() : setAnchor(event.currentTarget))}
        {...button}
      />
      <Menu open={Boolean(anchor)} anchorEl={anchor} onClose={() => setAnchor(undefined)}>
        {items.map(({ label, onClick }) => (
          <MenuItem
            key={label}
            onClick={() => {
              setAnchor(undefined);
              onClick();
            }}
          >
            {label}
          </MenuItem>
        ))}
      </Menu>
    </>
  );
}
