import { LIMITS } from '../../contract/limits';
import { Refusal } from '../refusal';
import { storeUpload, type NamedFile, type UploadStorage } from './uploads';

const IMAGE_SIDE = 2400;
const SVG_SIDE = 1200;
const PREVIEW_SIDE = 1280;
const IMAGE_URL = /(?:^|\/)api\/image\/([\da-f]{32})\.webp$/;

export const imagePath = (name: string) => `/api/image/${name}.webp`;

/** Returns the upload's name from an image's URL. */
export function imageName(url: unknown): string | undefined {
  return typeof url === 'string' ? IMAGE_URL.exec(url)?.[1] : undefined;
}

/** Re-encodes and stores a public image. Returns its generated name. */
export async function storeImage(
  storage: UploadStorage,
  uploaderId: number,
  file: NamedFile,
): Promise<string> {
  const { data, info } = await reencode(file, IMAGE_SIDE);
  return storeUpload(storage, {
    kind: 'image',
    uploaderId,
    clientName: file.name,
    bytes: data,
    width: info.width,
    height: info.height,
  });
}

/** Returns a preview that is safe to show inline, or undefined if the file is not an image. */
export async function createPreview(file: NamedFile): Promise<Buffer | undefined> {
  try {
    return (await reencode(file, PREVIEW_SIDE)).data;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Converts an image to upright WebP, and drops its metadata, such as where a photo was taken. */
async function reencode({ name, bytes }: NamedFile, side: number) {
  // sharp is loaded on first use, because it is a large native library that reads never need.
  const { default: sharp } = await import('sharp');
  const unreadable = () => Promise.reject(new Refusal(422, 'notImage', { name }));

  const { width, height, format } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  const isSvg = format === 'svg';
  // An SVG needs no pixel limit, because it is only rendered at the size chosen below, whatever its own.
  const limitInputPixels = !isSvg && LIMITS.imagePixels;
  if (limitInputPixels && width * height > limitInputPixels) {
    throw new Refusal(422, 'tooManyPixels', { name, megapixels: LIMITS.imagePixels / 1e6 });
  }
  // An SVG is enlarged as well as reduced, because a logo of 48 units would otherwise come out blurred.
  const boxSide = isSvg ? Math.min(side, SVG_SIDE) : side;
  return sharp(bytes, { limitInputPixels, failOn: 'error' })
    .timeout({ seconds: 20 })
    .rotate()
    .resize(boxSide, boxSide, { fit: 'inside', withoutEnlargement: !isSvg })
    .webp({ quality: 82 })
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
}
