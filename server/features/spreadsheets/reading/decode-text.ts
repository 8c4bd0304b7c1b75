import iconv from 'iconv-lite';
import { chardet } from 'jschardet';

/** The encodings in which spreadsheets save text. Offered more, the detector takes a short file for a rare one. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** The whole file is looked at, since its first accent may be in its last row. */
export function decodeText(bytes: Buffer): string {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: bytes.length });
  return iconv.decode(bytes, encoding ?? 'utf-8');
}
