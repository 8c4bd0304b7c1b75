/** The action column stays in sight while the others scroll. */
export const PINNED = {
  position: 'sticky',
  right: 0,
  width: '1%',
  textAlign: 'right',
  bgcolor: 'background.paper',
  boxShadow: '-8px 0 8px -8px rgb(0 0 0 / 14%)',
} as const;

export const ICON_CELL = { width: '1%', px: 0.5, '&:first-of-type': { pl: 1 } } as const;
