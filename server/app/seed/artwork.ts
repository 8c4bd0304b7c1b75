import type { FileStore } from '../../files/file-store';
import { insertUploadRow, newUploadName, putUploadFiles } from '../../files/uploads';
import type { Writer } from '../../records/core/reader';
import { StartupError } from '../../refusal';

const ARTWORK = import.meta.glob<string>('../../../resources/*/artwork/*.svg', {
  query: '?raw',
  import: 'default',
});

/**
 * Stores a starter record's picture, and returns its upload's name. The picture is stored as SVG and converted to WebP
 * only when a visitor asks for it, so that the first start stays quick.
 */
export async function storeArtwork(
  { db, actor }: Writer,
  files: FileStore,
  fileName: string,
): Promise<string> {
  const svg = await Object.entries(ARTWORK).find(([path]) => path.endsWith(`/${fileName}`))?.[1]();
  const [, width, height] = /<svg[^>]* width="(\d+)" height="(\d+)"/.exec(svg ?? '') ?? [];
  if (!svg || !width)
    throw new StartupError(
      `A starter record names "${fileName}", which is no SVG with a width and height in an artwork folder.`,
    );

  const upload = {
    name: newUploadName(),
    kind: 'image',
    uploaderId: actor.id,
    clientName: fileName,
    content: Buffer.from(svg),
    width: Number(width),
    height: Number(height),
    isSvg: true,
  } as const;
  await putUploadFiles(files, upload);
  await insertUploadRow(db, upload);
  return upload.name;
}
