import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Selectable } from 'kysely';
import type { SystemTables } from '../db/system-tables';
import type { FileStore } from './file-store';
import { variantName } from './uploads';

type Upload = Selectable<SystemTables['upload']>;

/** Opens images as WebP at a requested width. Each width is converted on its first request, and then stored. */
export function createImageResizer(files: FileStore) {
  const pending = new Map<string, Promise<void>>();

  async function storeVariant(name: string, variant: string, width: number): Promise<void> {
    const source = await files.read(name);
    if (!source) return;
    const { default: sharp } = await import('sharp');
    const resized = sharp(await buffer(source)).resize(width);
    await files.put(variant, await resized.webp({ quality: 80 }).toBuffer());
  }

  return async (upload: Upload, requestedWidth = Infinity): Promise<Readable | undefined> => {
    const { name, width: fullWidth, is_drawing } = upload;
    if (fullWidth === null || (requestedWidth >= fullWidth && !is_drawing)) return files.read(name);
    const width = Math.min(requestedWidth, fullWidth);
    const variant = variantName(name, width);
    const stored = await files.read(variant);
    if (stored) return stored;

    // Visitors who ask at the same moment share one conversion.
    const conversion =
      pending.get(variant) ?? storeVariant(name, variant, width).finally(() => pending.delete(variant));
    pending.set(variant, conversion);
    await conversion;
    return files.read(variant);
  };
}
