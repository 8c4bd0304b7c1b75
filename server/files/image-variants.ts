import type { Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import type { Selectable } from 'kysely';
import type { SystemTables } from '../db/system-tables';
import type { FileStore } from './file-store';
import { variantName } from './uploads';

type Upload = Selectable<SystemTables['upload']>;

/** Gives the function that opens an image as WebP in some width. Each width is made when first asked for, and kept. */
export function imageVariants(files: FileStore) {
  const underWay = new Map<string, Promise<void>>();

  async function make(name: string, variant: string, width: number): Promise<void> {
    const source = await files.read(name);
    if (!source) return;
    const { default: sharp } = await import('sharp');
    await files.put(
      variant,
      await sharp(await buffer(source))
        .resize(width)
        .webp({ quality: 80 })
        .toBuffer(),
    );
  }

  return async (
    { name, width: own, is_drawing }: Upload,
    wanted = Infinity,
  ): Promise<Readable | undefined> => {
    if (own === null || (wanted >= own && !is_drawing)) return files.read(name);
    const width = Math.min(wanted, own);
    const variant = variantName(name, width);
    const kept = await files.read(variant);
    if (kept) return kept;

    // Visitors who ask at the same moment share one conversion.
    const making =
      underWay.get(variant) ?? make(name, variant, width).finally(() => underWay.delete(variant));
    underWay.set(variant, making);
    await making;
    return files.read(variant);
  };
}
