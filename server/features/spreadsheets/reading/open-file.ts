import { MIB } from '../../../../contract/limits';
import type { PhraseKey } from '../../../../i18n/server/phrase';
import { Refusal } from '../../../refusal';
import type { Line } from '../cells/cell';
import { decodeText } from './decode-text';
import { checkDelimitedSize, readDelimited, type ScoreHeadings } from './delimited';
import { openWorkbook } from './workbook';

export interface Sheet {
  /** The name is null in a text file. */
  name: string | null;
  /** A text file that is not Unicode. Any line of it that was written as UTF-8 comes out garbled. */
  isWindows1252?: boolean;
  read(): Promise<{ lines: Line[]; hiddenColumns?: ReadonlySet<number> }>;
}

const LARGE_BYTES = 8 * MIB;
const ZIP = 'PK\x03\x04';
const COMPOUND_FILE = '\xd0\xcf\x11\xe0';

/** Returns a file's sheets. The type is detected from the content, since many files named `.xls` are really text. */
export async function openFile(bytes: Buffer, score: ScoreHeadings): Promise<Sheet[]> {
  const start = bytes.toString('latin1', 0, 8);
  if (start.startsWith(ZIP)) return openWorkbook(bytes);
  if (start.startsWith('%PDF')) refuseFileType('isPdf');
  if (start.startsWith(COMPOUND_FILE)) {
    const isEncrypted = bytes.includes('EncryptedPackage', 0, 'utf16le');
    refuseFileType(isEncrypted ? 'isProtectedWorkbook' : 'isOldWorkbook');
  }

  // Finding a large file's encoding takes long, and its rows can be counted without it, unless it is UTF-16.
  if (bytes.length > LARGE_BYTES && !bytes.includes(0)) checkDelimitedSize(bytes.toString('latin1'), score);
  const { text, isUnicode } = decodeText(bytes);
  const isBinary = text.slice(0, 4096).includes('\0');
  const isMarkupOrJson = /^\s*(<(\?xml|!doctype|html|head|body|style|div|table|meta)|[[{]\s*["{])/i.test(
    text,
  );
  if (isBinary || isMarkupOrJson) refuseFileType('isNoSpreadsheet');
  return [
    { name: null, isWindows1252: !isUnicode, read: async () => ({ lines: readDelimited(text, score) }) },
  ];
}

function refuseFileType(key: PhraseKey): never {
  throw new Refusal(415, key);
}
