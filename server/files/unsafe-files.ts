import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { Refusal } from '../refusal';
import type { NamedFile } from './uploads';

/** Documents, images, mail files and zips are allowed. Formats that exist to carry macros are not. */
const DETECTABLE = 'pdf rtf docx xlsx pptx odt ods odp cfb xml jpg png apng gif webp heic avif tif bmp zip';
const BY_NAME_ONLY = 'doc xls ppt txt csv tsv edi jpeg jfif heif tiff eml msg';
const ALLOWED_TYPES = new Set(DETECTABLE.split(' '));
const ALLOWED_EXTENSIONS = new Set([...ALLOWED_TYPES, ...BY_NAME_ONLY.split(' ')]);

const SCRIPT = /^(#!|@echo off)/i;
const WEB_PAGE = /<(\?php|%|!doctype\s+(html|svg)|(html|script|svg|iframe|hta:)\b)/i;

/** Refuses a program or a web page, recognised by its name or by its content. Returns whether the file is an image. */
export async function checkFileType({ name, path }: NamedFile): Promise<{ isImage: boolean }> {
  const bytes = await buffer(createReadStream(path, { end: 65_535 }));
  const extension = /\.([^.]*)$/.exec(name)?.[1]?.toLowerCase();
  const start = textAtStart(bytes);
  // Text skips type detection, because signatures are a few bytes long and a text may begin with one by chance.
  const isText =
    ![...start.slice(0, 4096)].some((character) => character < '\t') &&
    (!bytes.subarray(0, 512).includes(0) || bytes[0] === 0xff);
  const detected = isText
    ? undefined
    : await (await import('file-type')).fileTypeFromFile(path).catch(() => undefined);
  // The only markup that is accepted is XML in a file named .xml, such as a customs declaration.
  const isPage =
    start.startsWith('<') && (WEB_PAGE.test(start) || (extension !== 'xml' && /^<[a-z!?]/i.test(start)));

  const isAllowed =
    (!extension || ALLOWED_EXTENSIONS.has(extension)) && (!detected || ALLOWED_TYPES.has(detected.ext));
  if (!isAllowed || isPage || SCRIPT.test(start)) throw new Refusal(415, 'unsafeFile', { name });
  return { isImage: detected?.mime.startsWith('image/') ?? false };
}

/** Returns the start of a file as text. Zero bytes and the byte order mark are dropped, so UTF-16 is read too. */
function textAtStart(bytes: Buffer): string {
  return bytes
    .toString('latin1')
    .replaceAll('\0', '')
    .replace(/^[\s\xef\xbb\xbf\xfe\xff]+/, '');
}
