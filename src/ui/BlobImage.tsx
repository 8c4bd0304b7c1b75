import { Box, type BoxProps } from '@mui/material';
import { useCallback } from 'react';

/** An image from memory. Its address is given up when it leaves the page. */
export function BlobImage({ blob, alt, sx }: { blob: Blob; alt: string; sx?: BoxProps['sx'] }) {
  const show = useCallback(
    (image: HTMLImageElement) => {
      const address = URL.createObjectURL(blob);
      image.src = address;
      return () => URL.revokeObjectURL(address);
    },
    [blob],
  );
  return <Box component="img" ref={show} alt={alt} sx={sx} />;
}
