import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import { LIMITS } from '../../../../contract/limits';

/** The encodings in which spreadsheets save text. With more choices, the detector picks rare ones for short files. */
const ENCODINGS = ['ascii', 'utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];

/** Detects the encoding and decodes the file. All bytes are examined, since the first accent may be in the last row. */
export function decodeText(bytes: Buffer): { text: string; isUnicode: boolean } {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: LIMITS.importBytes });
  // The detector names no encoding for a file that is not Unicode and has control characters, such as DOS's Ctrl-Z.
  const name = encoding ?? 'windows-1252';
  return { text: iconv.decode(bytes, name), isUnicode: /^utf/i.test(name) };
}
