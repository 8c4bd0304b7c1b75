import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Selectable } from 'kysely';
import type { SystemTables } from '../db/system-tables';
import { Deadline } from '../deadline';
import { createQueue } from '../queue';
import type { FileStore } from './file-store';
import { loadSharp } from './images';
import { variantName } from './uploads';

type Upload = Selectable<SystemTables['upload']>;

/** Opens images as WebP at a requested width. Each width is converted on its first request, and then stored. */
export function createImageResizer(files: FileStore) {
  const enqueue = createQueue('image sizes', 2);
  const pending = new Map<string, Promise<void>>();

  async function storeVariant(name: string, variant: string, width: number): Promise<void> {
    const source = await files.read(name);
    if (!source) return;
    const [sharp, bytes] = [await loadSharp(), await buffer(source)];
    // Others may be waiting for the same conversion, so it goes on if the first visitor leaves.
    const resized = await new Deadline(Deadline.current().msLeft).run(() =>
      enqueue(() => sharp(bytes).resize(width).webp({ quality: 80 }).toBuffer()),
    );
    await files.put(variant, resized);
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
