import { extname } from 'node:path/posix';
import type { ReceivedFile } from '../http/multipart';
import { Refusal } from '../refusal';

const words = (text: string) => new Set(text.split(' '));

/** Documents, images, mail files and zips. Formats that exist to carry macros are not among them. */
const BY_CONTENT = words(
  'pdf rtf docx xlsx pptx odt ods odp cfb xml jpg png apng gif webp heic avif tif bmp zip',
);
const BY_NAME = words([...BY_CONTENT, 'doc xls ppt txt csv tsv edi jpeg jfif heif tiff eml msg'].join(' '));

/** How a script or a web page begins, after any comments. */
const RUNS =
  /^(#!|@echo off|<\?php|<%|(<\?xml[^>]*>\s*|<!--[^>]*>\s*)*<(!doctype\s+(html|svg)|(html|head|body|script|svg|iframe|meta|img|div|a|p|style|title|form|hta:)\b))/i;

/** Refuses a program or a web page, by its name or by what it holds. */
export async function refuseUnsafeKind({ name, bytes }: ReceivedFile): Promise<void> {
  const { fileTypeFromBuffer } = await import('file-type');
  const extension = extname(name).slice(1).toLowerCase();
  const found = (await fileTypeFromBuffer(bytes).catch(() => undefined))?.ext;
  // Without its zeros and its mark, UTF-16 reads as the rest do.
  const start = bytes
    .toString('latin1', 0, 4096)
    .replaceAll('\0', '')
    .replace(/^[\s\xef\xbb\xbf\xfe\xff]+/, '');
  // Text in UTF-16 begins like a frame of MPEG audio.
  const isKnown = found === undefined || BY_CONTENT.has(found) || (bytes[0] === 0xff && bytes[1] === 0xfe);

  if ((extension && !BY_NAME.has(extension)) || !isKnown || RUNS.test(start))
    throw new Refusal(415, 'unsafeFile', { name });
}
