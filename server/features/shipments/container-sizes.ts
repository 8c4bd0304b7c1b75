/** Reads container sizes as the trade writes them. A 20-foot box is 1 TEU, and a 40- or 45-foot box is 2. */

const TYPES =
  'ft|feet|foot|gp|dc|dv|dry|st|std|sd|hc|hq|high|cube|hr|rf|rh|rq|nor|reefer|ref|ot|fr|tk|tank|iso|fcl|dg|h|re|hi|open|flat|standard|containers?|kontainer';

/** A length, with a foot mark or a type as in `40'HC`. Without either, a word after it makes it no size: `20 cartons`. */
const SIZE = String.raw`(20|40|45)(?!\.?\d)(?:(?:\s*['’"”]+|[\s-]*(?:${TYPES})(?![a-wyz]))+|(?!\s*[a-wyz]))`;
const BOOKED = new RegExp(
  String.raw`(?<![\d.])(?:(\d{1,4})\s*(?:x|units?|conts?|cntrs?|containers?|kontainer|\s)\s*)?${SIZE}(?:\s*x\s*(\d{1,4}))?`,
  'g',
);

/** An ISO 6346 size code, such as `22G1`, or `45G1` for a 40-foot high cube. Its first character is the length. */
const ISO_CODE = /(?<![\da-wyz])([24l])[025][bghprstuv][\dp]\b/g;

const ONE_SIZE = /^((20|40|45)[a-z\s.'’"”-]{0,20}|[24l][025][a-z][\dp])$/i;

/** Returns the number of boxes in a booking such as `1x20' + 2x40HC`, and their TEU. */
export function readEquipment(text: string | null): { boxes: number; teu: number } {
  const plain = (text ?? '')
    .toLowerCase()
    .replace(/[×*]/g, 'x')
    .replace(ISO_CODE, (_code, length: string) => (length === '2' ? '20gp' : '40gp'))
    .replace(/\b(dan|and)\b/g, '+');
  const total = { boxes: 0, teu: 0 };
  for (const [, before, length, after] of plain.matchAll(BOOKED)) {
    const boxes = Number(before ?? after ?? 1);
    total.boxes += boxes;
    total.teu += boxes * (length === '20' ? 1 : 2);
  }
  return total;
}

/** Returns the size of each box in a text such as `40HC` or `1x20GP + 2x40HC`, or undefined if it says anything else. */
export function sizesIn(text: string): string[] | undefined {
  const parts = text.split(/\s*(?:[+&/]|\bdan\b|\band\b)\s*|(?<=[a-wyz'])\s+(?=\d)/i).map((part) => {
    const [, before, size = part, after] =
      /^(?:(\d{1,3})\s*[x×*]\s*)?(.+?)(?:\s*[x×*]\s*(\d{1,3}))?$/i.exec(part) ?? [];
    return ONE_SIZE.test(size) && readEquipment(size).boxes === 1
      ? Array<string>(Number(before ?? after ?? 1)).fill(size)
      : undefined;
  });
  return parts.every((sizes) => sizes !== undefined) ? parts.flat() : undefined;
}

/** Returns the TEU of one box of this size, or of an average box of this booking. Undefined if it names no size. */
export function teuPerBox(text: string | null): number | undefined {
  const { boxes, teu } = readEquipment(text);
  return boxes > 0 ? teu / boxes : undefined;
}
