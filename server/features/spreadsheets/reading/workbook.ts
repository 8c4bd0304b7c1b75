import { Refusal } from '../../../refusal';
import { numberCellConverter } from './number-cells';
import type { Sheet } from './open-file';
import { isTrue, localName, openPackage, type Package } from './package';
import { richTextCollector, type RichText } from './rich-text';
import { readStyles } from './styles';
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
        if (name === 'workbookPr') is1904 ||= isTrue(attributes.date1904);
        if (name !== 'sheet' || /hidden/i.test(attributes.state ?? '')) return;
        const [, id] = Object.entries(attributes).find(([key]) => localName(key) === 'id') ?? [];
        const part = related.find((each) => each.id === id && each.type === 'worksheet');
        if (part) sheets.push({ name: attributes.name ?? '', path: part.path });
      },
    });
    if (sheets.length === 0) throw new Refusal(415, 'isNoSpreadsheet');

    let strings: RichText[] | undefined;
    return sheets.map(({ name, path }) => ({
      name,
      read: () =>
        refuseIfDamaged(async () => {
          await checkRowCount(parts, path);
          strings ??= await sharedStrings(parts, pathOf('sharedStrings'));
          const styles = await readStyles(parts, pathOf('styles'));
          const numberCell = numberCellConverter(
            styles.map(({ pattern }) => pattern),
            is1904,
          );
          return readWorksheet(parts, path, { strings, styles, numberCell });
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

async function sharedStrings(parts: Package, path: string | undefined): Promise<RichText[]> {
  const strings: RichText[] = [];
  const runs = richTextCollector();
  await parts.visit(path, {
    open: runs.open,
    close: (name, text) => (name === 'si' ? strings.push(runs.take()) : runs.close(name, text)),
  });
  return strings;
}
