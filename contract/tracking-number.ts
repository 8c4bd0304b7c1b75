import { fold, loosen } from './folding';

/** The words of what people write for a number that they do not have, such as `N/A`, `DIRECT BL` or `B/L menyusul`. */
const PLACEHOLDER_WORDS = [
  'tb[acdn] tobe advised confirmed na nil none no not yet pending direct seaway bill lcl',
  'menyusul belum tidak tanpa ada terbit',
  'sda idem ditto',
  '[hm]?bl [hm]?awb inv invoice',
].flatMap((line) => line.split(' '));

/** It is tested without punctuation, of which a dash or a ditto mark leaves nothing. */
const PLACEHOLDER = new RegExp(`^(0*|x{3,}|(${PLACEHOLDER_WORDS.join('|')}){1,6})$`);

export function isPlaceholder(number: string): boolean {
  return PLACEHOLDER.test(loosen(number));
}

/**
 * Whether two numbers agree but for case and separators, and the breaks between digits in one are all among the
 * other's. So `020 8114074 3` is `020-81140743`, and `INV/1/12/2026` is not `INV/11/2/2026`.
 */
export function isSameNumber(a: string, b: string): boolean {
  if (a === b) return true;
  if (loosen(a) !== loosen(b)) return false;
  const [inA, inB] = [digitBreaks(a), digitBreaks(b)];
  return inA.every((at) => inB.includes(at)) || inB.every((at) => inA.includes(at));
}

/** Where a separator stands between two digits, as the count of letters and digits before it. */
export function digitBreaks(number: string): number[] {
  const folded = fold(number);
  const breaks = folded.matchAll(/(?<=\p{N})[^\p{L}\p{M}\p{N}]+(?=\p{N})/gu);
  return [...breaks].map(({ index }) => loosen(folded.slice(0, index)).length);
}
