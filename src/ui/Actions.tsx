import type { ReactNode } from 'react';
import { Inline } from './layout';

const SHARED_WIDTH = {
  flexGrow: { xs: 1, sm: 0 },
  '&:empty': { display: 'none' },
  '& > .MuiButton-outlined, & > .MuiButton-contained': { flexGrow: 1, px: { xs: 1.25, sm: 2 } },
  // Without their icons, four buttons fit on one line of a phone.
  '& > .MuiButton-outlined > .MuiButton-startIcon': { display: { xs: 'none', sm: 'inherit' } },
};

/** The buttons beside a heading. Where they do not fit, they go under it together, and share the width. */
export function Actions({ children }: { children: ReactNode }) {
  return <Inline sx={SHARED_WIDTH}>{children}</Inline>;
}
