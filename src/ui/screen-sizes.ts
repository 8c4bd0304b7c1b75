import { useMediaQuery } from '@mui/material';

/** At this width or less the sidebar is an overlay. */
export const useIsNarrow = () => useMediaQuery('(max-width: 768px)', { noSsr: true });

export const useIsPhone = () => useMediaQuery('(max-width: 599px)', { noSsr: true });
