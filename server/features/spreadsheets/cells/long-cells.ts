/** Excel calls a workbook damaged if a cell has more characters than this. */
const MAX_LENGTH = 32_767;
const CUT_MARK = ' … [cut: export as CSV for the whole text]';

/** Cuts a text that is too long for a cell, and marks it, so that neither a reader nor an import takes it for whole. */
export function fitToCell(text: string): string {
  if (text.length <= MAX_LENGTH) return text;
  // The cut must not leave half of a surrogate pair.
  return text.slice(0, MAX_LENGTH - CUT_MARK.length).replace(/\p{Cs}$/u, '') + CUT_MARK;
}

export const wasCut = (text: string) => text.endsWith(CUT_MARK);
