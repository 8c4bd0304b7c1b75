import type { CSSProperties } from 'react';
import { imageAddress } from '../../contract/api-address';
import { IMAGE_WIDTHS, type Pictured } from '../../contract/site-content';

interface PictureProps {
  of: Pictured;
  alt: string;
  /** How wide it is drawn, so that the browser can pick a file. */
  sizes: string;
  /** It is in the first screen. */
  isUrgent?: boolean;
}

/** A style sheet can read its width over its height as `--ratio`, where the API gives both. */
export function Picture({ of: { image, image_width, image_height }, alt, sizes, isUrgent }: PictureProps) {
  const address = imageAddress(image);
  const smaller = IMAGE_WIDTHS.filter((width) => width < (image_width ?? 0)).map(
    (width) => `${address}?w=${width} ${width}w`,
  );
  const style: CSSProperties & { '--ratio'?: number } =
    image_width && image_height ? { '--ratio': image_width / image_height } : {};
  return (
    <img
      style={style}
      loading={isUrgent ? undefined : 'lazy'}
      fetchPriority={isUrgent ? 'high' : undefined}
      sizes={sizes}
      srcSet={image_width ? [...smaller, `${address} ${image_width}w`].join(', ') : undefined}
      src={address}
      width={image_width ?? undefined}
      height={image_height ?? undefined}
      alt={alt}
    />
  );
}
