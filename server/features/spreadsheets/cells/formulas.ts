/**
 * A CSV cannot mark a cell as text, so text that a spreadsheet would run as a formula gets a leading apostrophe.
 * Text that already looks escaped gets one more, so that reading can always remove exactly one.
 */
const FORMULA_START = /^'*[=+\-@\t\r＝＋－＠]/;
const MARKED_NUMBER = /^'+\d+$/;

export function escapeFormula(text: string): string {
  return FORMULA_START.test(text) || MARKED_NUMBER.test(text) ? `'${text}` : text;
}

/** Reverses `escapeFormula`, and also what other programs write to keep leading zeros: `="0042"` and `'0042`. */
export function unescapeFormula(text: string): string {
  if (text.startsWith("'"))
    return FORMULA_START.test(text) || MARKED_NUMBER.test(text) ? text.slice(1) : text;
  return text.startsWith('="') ? (/^="([^"]*)"$/.exec(text)?.[1] ?? text) : text;
}
