import { buffer } from 'node:stream/consumers';
import { promisify } from 'node:util';
import sharp from 'sharp';
import yauzl from 'yauzl';

export function picture(background = '#0b63ce', width = 64, height = 48) {
  return sharp({ create: { width, height, channels: 3, background } });
}

/** A zip's files by path, read by another library than the one that wrote it. */
export async function unzip(bytes) {
  const zip = await promisify(yauzl.fromBuffer)(bytes, { lazyEntries: true });
  const files = {};
  await new Promise((resolve, reject) => {
    zip.on('end', resolve).on('error', reject);
    zip.on('entry', async (entry) => {
      files[entry.fileName] = await buffer(await promisify(zip.openReadStream.bind(zip))(entry));
      zip.readEntry();
    });
    zip.readEntry();
  });
  return files;
}
