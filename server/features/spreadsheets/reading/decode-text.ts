import { isUtf8 } from 'node:buffer';
import iconv from 'iconv-lite';

/** UTF-8, UTF-16 or Windows-1252. Node's own decoder takes the last for Latin-1, and garbles `’`, `–` and `€`. */
export function decodeText(bytes: Buffer): string {
  const wide = wideEncoding(bytes);
  if (wide || isUtf8(bytes)) return iconv.decode(bytes, wide ?? 'utf8');

  const raw = bytes.toString('latin1');
  if (!/[\xc2-\xf4][\x80-\xbf]/.test(raw)) return iconv.decode(bytes, 'windows-1252');

  // Files that were joined can have lines in both.
  return raw.replace(/[^\r\n]+/g, (line) => {
    if (!/[\x80-\xff]/.test(line)) return line;
    const own = Buffer.from(line, 'latin1');
    return iconv.decode(own, isUtf8(own) ? 'utf8' : 'windows-1252');
  });
}

/** By its mark, or else by the zero that goes with every Latin letter. */
function wideEncoding(bytes: Buffer): 'utf-16le' | 'utf-16be' | undefined {
  const [first, second, third, fourth] = bytes;
  if ((first === 0xff && second === 0xfe) || (first && second === 0 && third && fourth === 0))
    return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second && third === 0 && fourth))
    return 'utf-16be';
  return undefined;
}
