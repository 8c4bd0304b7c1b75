import { LIMITS } from '../../contract/limits';
import { Refusal } from '../refusal';
import { storeUpload, type NamedFile, type UploadStorage } from './uploads';

const IMAGE_SIDE = 2400;
const DRAWING_SIDE = 1200;
const PREVIEW_SIDE = 1280;
const ADDRESS = /(?:^|\/)api\/image\/([\da-f]{32})\.webp$/;

export const imagePath = (name: string) => `/api/image/${name}.webp`;

/** The upload's name in an image's address. */
export function imageName(address: unknown): string | undefined {
  return typeof address === 'string' ? ADDRESS.exec(address)?.[1] : undefined;
}

/** Stores a public image, re-encoded. Gives its generated name. */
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

/** A picture that is safe to show inline, if the file is an image. */
export async function previewOf(file: NamedFile): Promise<Buffer | undefined> {
  try {
    return (await reencode(file, PREVIEW_SIDE)).data;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Only the pixels survive: upright, as WebP, and without metadata such as where a photo was taken. */
async function reencode({ name, bytes }: NamedFile, side: number) {
  // Loaded on first use, because it is a large native library that reads never need.
  const { default: sharp } = await import('sharp');
  const unreadable = () => Promise.reject(new Refusal(422, 'notImage', { name }));

  const { width, height, format } = await sharp(bytes, { limitInputPixels: false })
    .metadata()
    .catch(unreadable);
  // A drawing is only ever drawn at the size below, whatever its own.
  const limitInputPixels = format !== 'svg' && LIMITS.imagePixels;
  if (limitInputPixels && width * height > limitInputPixels) {
    throw new Refusal(422, 'tooManyPixels', { name, megapixels: LIMITS.imagePixels / 1e6 });
  }
  // A drawing has no size of its own worth keeping: a logo of 48 units would come out blurred.
  const box =
    format === 'svg' ? { side: Math.min(side, DRAWING_SIDE), enlarge: true } : { side, enlarge: false };
  return sharp(bytes, { limitInputPixels, failOn: 'error' })
    .timeout({ seconds: 20 })
    .rotate()
    .resize(box.side, box.side, { fit: 'inside', withoutEnlargement: !box.enlarge })
    .webp({ quality: 82 })
    .toBuffer({ resolveWithObject: true })
    .catch(unreadable);
}
