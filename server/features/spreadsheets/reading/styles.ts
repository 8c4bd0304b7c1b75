import { getFormatFromId } from 'numfmt';
import type { Package } from './package';
import { isStrike } from './rich-text';

const SECTIONS = ['numFmts', 'fonts', 'cellXfs', 'cellStyleXfs', 'dxfs'];

/** Returns the number format of each cell style, and whether its font is struck out. */
export async function readStyles(parts: Package, path: string | undefined) {
  const custom = new Map<number, string>();
  const struckFonts: boolean[] = [];
  const styles: { pattern: string; isStruck: boolean }[] = [];
  let section = '';
  await parts.visit(path, {
    open(name, attributes) {
      const id = Number(attributes.numFmtId ?? 0);
      if (SECTIONS.includes(name)) section = name;
      else if (section === 'numFmts' && name === 'numFmt') custom.set(id, attributes.formatCode ?? '');
      else if (section === 'fonts' && name === 'font') struckFonts.push(false);
      else if (section === 'fonts' && name === 'strike')
        struckFonts[struckFonts.length - 1] = isStrike(attributes);
      else if (section === 'cellXfs' && name === 'xf')
        styles.push({
          pattern: custom.get(id) ?? builtInPattern(id),
          isStruck: struckFonts[Number(attributes.fontId ?? 0)] ?? false,
        });
    },
  });
  return styles;
}

/** Returns a built-in number format. The formats that depend on an East Asian locale are all dates. */
function builtInPattern(id: number): string {
  const isLocalDate = (id >= 27 && id <= 36) || (id >= 50 && id <= 58);
  return isLocalDate ? 'yyyy-mm-dd' : (getFormatFromId(id) ?? 'General');
}
