import { extname } from 'node:path/posix';
import { fold } from '../../contract/folding';

/** The longest name that most file systems allow, minus room for a number that tells two files apart. */
const MAX_NAME_BYTES = 240;

/** Returns a name that is one harmless file or folder wherever it is unpacked. Letters of any script are kept. */
export function safeFileName(name: string): string {
  const cleaned = name
    .toWellFormed()
    .replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069\\/:*?"<>|]/gu, '_')
    .replace(/^\s+|[\s.]+$/g, '')
    .replace(/^(con|prn|aux|nul|com\d|lpt\d)(?=\.|$)/i, '_$1');
  const extension = extname(cleaned).slice(0, 16);
  const stem = [...cleaned.slice(0, cleaned.length - extname(cleaned).length)];
  while (Buffer.byteLength(stem.join('') + extension) > MAX_NAME_BYTES) stem.pop();
  return stem.join('') + extension || 'file';
}

/** Makes paths unique by numbering the repeats: `image.jpg`, then `image (2).jpg`. */
export function uniquePathMaker(): (path: string) => string {
  const taken = new Set<string>();
  return (path) => {
    const extension = extname(path);
    let candidate = path;
    for (let copy = 2; taken.has(fold(candidate)); copy++) {
      candidate = `${path.slice(0, path.length - extension.length)} (${copy})${extension}`;
    }
    taken.add(fold(candidate));
    return candidate;
  };
}
