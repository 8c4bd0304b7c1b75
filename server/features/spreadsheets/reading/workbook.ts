import { getFormatFromId } from 'numfmt';
import { Refusal } from '../../../refusal';
import { numberCellConverter } from './number-cells';
import type { Sheet } from './open-file';
import { localName, openPackage, richTextCollector, type Package } from './package';
import { checkRowCount, readWorksheet } from './worksheet';

/** Returns the sheets of an xlsx file that are not hidden. */
export function openWorkbook(bytes: Buffer): Promise<Sheet[]> {
  return refuseIfDamaged(async () => {
    const parts = await openPackage(bytes);
    const main = (await parts.relationsOf('')).find(({ type }) => type === 'officeDocument')?.path;
    if (!main?.endsWith('.xml')) throw new Refusal(415, 'isNoSpreadsheet');

    const related = await parts.relationsOf(main);
    const pathOf = (wanted: string) => related.find(({ type }) => type === wanted)?.path;
    const sheets: { name: string; path: string }[] = [];
    let is1904 = false;
    await parts.visit(main, {
      open(name, attributes) {
        if (name === 'workbookPr') is1904 ||= /^(1|true)$/i.test(attributes.date1904 ?? '');
        if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
        const [, id] = Object.entries(attributes).find(([key]) => localName(key) === 'id') ?? [];
        const part = related.find((each) => each.id === id && each.type === 'worksheet');
        if (part) sheets.push({ name: attributes.name ?? '', path: part.path });
      },
    });
    if (sheets.length === 0) throw new Refusal(415, 'isNoSpreadsheet');

    let strings: string[] | undefined;
    return sheets.map(({ name, path }) => ({
      name,
      read: () =>
        refuseIfDamaged(async () => {
          await checkRowCount(parts, path);
          strings ??= await sharedStrings(parts, pathOf('sharedStrings'));
          const numberCell = numberCellConverter(await stylePatterns(parts, pathOf('styles')), is1904);
          return readWorksheet(parts, path, { strings, numberCell });
        }),
    }));
  });
}

async function refuseIfDamaged<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal(400, 'damagedWorkbook');
  }
}

async function sharedStrings(parts: Package, path: string | undefined): Promise<string[]> {
  const strings: string[] = [];
  const runs = richTextCollector();
  await parts.visit(path, {
    open: runs.open,
    close: (name, text) => (name === 'si' ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}

/** Returns the number format of each cell style. */
async function stylePatterns(parts: Package, path: string | undefined): Promise<string[]> {
  const custom = new Map<number, string>();
  const patterns: string[] = [];
  let section = '';
  await parts.visit(path, {
    open(name, { numFmtId, formatCode = '' }) {
      const id = Number(numFmtId ?? 0);
      if (name === 'numFmt' && section === 'numFmts') custom.set(id, formatCode);
      else if (name === 'xf' && section === 'cellXfs') patterns.push(custom.get(id) ?? builtInPattern(id));
      else if (['numFmts', 'cellXfs', 'cellStyleXfs', 'dxfs'].includes(name)) section = name;
    },
  });
  return patterns;
}

/** Returns a built-in number format. The formats that depend on an East Asian locale are all dates. */
function builtInPattern(id: number): string {
  const isLocalDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isLocalDate ? 'yyyy-mm-dd' : (getFormatFromId(id) ?? 'General');
}
