import { posix } from 'node:path';
import { StringDecoder } from 'node:string_decoder';
import { SaxesParser } from 'saxes';
import yauzl from 'yauzl';
import { LIMITS, MIB } from '../../../../contract/limits';
import { Refusal } from '../../../refusal';

export type Attributes = Record<string, string | undefined>;

/** Element names have no namespace prefix. `close` receives the text of an element that has no children. */
export interface XmlVisitor {
  open?(name: string, attributes: Attributes): void;
  close?(name: string, text: string): void;
}

export type Package = Awaited<ReturnType<typeof openPackage>>;

/** Opens a workbook's package, which is a zip of XML parts, and refuses one that unpacks too large. */
export async function openPackage(bytes: Buffer) {
  const zip = await yauzl.fromBufferPromise(bytes);
  const entries = new Map<string, yauzl.Entry>();
  let unpacked = 0;
  for await (const entry of zip.eachEntry()) {
    // The declared sizes can be trusted, because yauzl aborts a part that grows past its declared size.
    unpacked += entry.uncompressedSize;
    if (entries.size >= LIMITS.importParts)
      throw new Refusal(413, 'tooManyParts', { limit: LIMITS.importParts });
    if (unpacked > LIMITS.importUnpackedBytes) {
      throw new Refusal(413, 'unpacksTooLarge', { mib: LIMITS.importUnpackedBytes / MIB });
    }
    entries.set(entry.fileName.toLowerCase(), entry);
  }

  /** Streams the text of a part. A missing part is treated as empty. */
  async function* textOf(path: string | undefined): AsyncGenerator<string> {
    const entry = path && entries.get(path.toLowerCase());
    if (!entry) return;
    const decoder = new StringDecoder('utf8');
    for await (const chunk of await zip.openReadStreamPromise(entry)) yield decoder.write(chunk);
  }

  async function visit(path: string | undefined, visitor: XmlVisitor): Promise<void> {
    const parser = new SaxesParser({ position: false, xmlns: false });
    let text = '';
    parser.on('opentag', ({ name, attributes }) => {
      text = '';
      visitor.open?.(localName(name), attributes);
    });
    parser.on('text', (more) => (text += more));
    parser.on('cdata', (more) => (text += more));
    parser.on('closetag', ({ name }) => visitor.close?.(localName(name), text));
    for await (const chunk of textOf(path)) parser.write(chunk);
  }

  /** Returns the parts that the part at `path` refers to. The path `''` means the package itself. */
  async function relationsOf(path: string) {
    const folder = posix.dirname(path);
    const found: { id?: string; type: string; path: string }[] = [];
    await visit(posix.join(folder, '_rels', `${posix.basename(path)}.rels`), {
      open(name, { Id, Type = '', Target = '' }) {
        if (name !== 'Relationship') return;
        found.push({ id: Id, type: posix.basename(Type), path: posix.resolve('/', folder, Target).slice(1) });
      },
    });
    return found;
  }

  return { textOf, visit, relationsOf };
}

export function localName(name: string): string {
  return name.slice(name.indexOf(':') + 1);
}

/** Reads an attribute that is a boolean. Excel writes `1`, and LibreOffice `true`. */
export const isTrue = (attribute: string | undefined) => /^(1|true)$/i.test(attribute ?? '');
