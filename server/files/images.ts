import { readFile } from 'node:fs/promises';
import { LIMITS } from '../../contract/limits';
import { createQueue } from '../queue';
import { Refusal } from '../refusal';
import { newUploadName, type NamedFile, type NewUpload } from './uploads';

const IMAGE_SIDE = 2400;
const SVG_SIDE = 1200;
const PREVIEW_SIDE = 1280;
const IMAGE_URL = /(?:^|\/)api\/image\/([\da-f]{32})\.webp$/;

export const imagePath = (name: string) => `/api/image/${name}.webp`;

/** Returns the upload's name from an image's URL. */
export function imageName(url: unknown): string | undefined {
  return typeof url === 'string' ? IMAGE_URL.exec(url)?.[1] : undefined;
}

/** Decoding the largest image takes 400 MB, and memory is the whole process's, so this queue is too. */
const enqueue = createQueue('images', 1);

/** sharp is loaded on first use, because it is a large native library that reads never need. */
export async function loadSharp() {
  const { default: sharp } = await import('sharp');
  // No image is worked on twice, so a cache would only hold memory.
  sharp.cache(false);
  return sharp;
}

/** Re-encodes a public image, ready to be stored. */
export async function imageUpload(uploaderId: number, file: NamedFile): Promise<NewUpload> {
  const { data: content, info } = await enqueue(() => reencode(file, IMAGE_SIDE));
  const { width, height } = info;
  return { name: newUploadName(), kind: 'image', uploaderId, clientName: file.name, content, width, height };
}

/** Returns a preview that is safe to show inline, or undefined if the image cannot be read. */
export function createPreview(file: NamedFile): Promise<Buffer | undefined> {
  return enqueue(() =>
    reencode(file, PREVIEW_SIDE).then(
      ({ data }) => data,
      (error: unknown) => {
        if (error instanceof Refusal) return undefined;
        throw error;
      },
    ),
  );
}

/** Converts an image to upright WebP, and drops its metadata, such as where a photo was taken. */
async function reencode({ name, path }: NamedFile, side: number) {
  const sharp = await loadSharp();
  // From a path, an SVG could draw in the files beside it.
  const bytes = await readFile(path);
  const unreadable = () => Promise.reject(new Refusal(422, 'notImage', { name }));

  const { width, height, format } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  const isSvg = format === 'svg';
  // An SVG needs no pixel limit, because it is only rendered at the size chosen below, whatever its own.
  const limitInputPixels = !isSvg && (format === 'heif' ? LIMITS.avifPixels : LIMITS.imagePixels);
  if (limitInputPixels && width * height > limitInputPixels) {
    throw new Refusal(422, 'tooManyPixels', { name, megapixels: limitInputPixels / 1e6 });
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
