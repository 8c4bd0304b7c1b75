import { Box } from '@mui/material';
import type { ReactNode } from 'react';

const LIST = {
  listStyle: 'none',
  m: 0,
  p: 0,
  maxHeight: { lg: 440 },
  overflowY: 'auto',
  overflowWrap: 'anywhere',
  '& > li': { py: 1 },
  '& > li + li': { borderTop: 1, borderColor: 'divider' },
};

/** The entries of a card beside the shipment's form. A long list scrolls, so the keyboard must be able to reach it. */
export function PanelList({ label, children }: { label: string; children: ReactNode[] }) {
  if (children.length === 0) return null;
  return (
    <Box component="ul" aria-label={label} tabIndex={0} sx={LIST}>
      {children}
    </Box>
  );
}
