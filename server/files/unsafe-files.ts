import { Refusal } from '../refusal';
import type { NamedFile } from './uploads';

const words = (text: string) => new Set(text.split(' '));

/** Documents, images, mail files and zips. Formats that exist to carry macros are not among them. */
const BY_CONTENT = words(
  'pdf rtf docx xlsx pptx odt ods odp cfb xml jpg png apng gif webp heic avif tif bmp zip',
);
const BY_NAME = words([...BY_CONTENT, 'doc xls ppt txt csv tsv edi jpeg jfif heif tiff eml msg'].join(' '));

const SCRIPT = /^(#!|@echo off)/i;
const WEB_PAGE = /<(\?php|%|!doctype\s+(html|svg)|(html|script|svg|iframe|hta:)\b)/i;

/** Refuses a program or a web page, by its name or by what it holds. */
export async function refuseUnsafeFile({ name, bytes }: NamedFile): Promise<void> {
  const extension = /\.([^.]*)$/.exec(name)?.[1]?.toLowerCase();
  const start = textAtStart(bytes);
  // Signatures are a few bytes long, and some are also how a text may begin.
  const isText =
    ![...start.slice(0, 4096)].some((character) => character < '\t') &&
    (!bytes.subarray(0, 512).includes(0) || bytes[0] === 0xff);
  const found = isText
    ? undefined
    : await (await import('file-type')).fileTypeFromBuffer(bytes).catch(() => undefined);
  // Of all markup, only XML that says so is taken, such as a customs declaration.
  const isPage =
    start.startsWith('<') && (WEB_PAGE.test(start) || (extension !== 'xml' && /^<[a-z!?]/i.test(start)));

  const isKnown = (!extension || BY_NAME.has(extension)) && (!found || BY_CONTENT.has(found.ext));
  if (!isKnown || isPage || SCRIPT.test(start)) throw new Refusal(415, 'unsafeFile', { name });
}

/** Without its zeros and its mark, UTF-16 reads as the rest do. */
function textAtStart(bytes: Buffer): string {
  return bytes
    .toString('latin1', 0, 65_536)
    .replaceAll('\0', '')
    .replace(/^[\s\xef\xbb\xbf\xfe\xff]+/, '');
}
