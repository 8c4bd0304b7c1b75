import type { ReactNode } from 'react';
import { Inline } from './layout';

const SHARED_WIDTH = {
  flexGrow: { xs: 1, sm: 0 },
  '&:empty': { display: 'none' },
  '& > .MuiButton-outlined, & > .MuiButton-contained': { flexGrow: 1 },
};

/** The buttons beside a heading. Where they do not fit, they go under it together, and share the width. */
export function Actions({ children }: { children: ReactNode }) {
  return <Inline sx={SHARED_WIDTH}>{children}</Inline>;
}
