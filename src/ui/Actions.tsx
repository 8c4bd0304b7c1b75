import { Box } from '@mui/material';
import type { ReactNode } from 'react';

/** The buttons beside a heading. Where they do not fit, they go under it together, and share the width. */
export function Actions({ children }: { children: ReactNode }) {
  return (
    <Box
      sx={{
        display: 'flex',
        alignItems: 'center',
        flexWrap: 'wrap',
        gap: 1,
        flexGrow: { xs: 1, sm: 0 },
        '&:empty': { display: 'none' },
        '& > .MuiButton-outlined, & > .MuiButton-contained': { flexGrow: 1 },
      }}
    >
      {children}
    </Box>
  );
}
