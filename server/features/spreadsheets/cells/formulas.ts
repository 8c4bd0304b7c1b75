/**
 * A CSV cannot say that a cell is text, so text that a spreadsheet would run gets an apostrophe before it.
 * Text that already looks escaped gets one more, so that reading can always take exactly one away.
 */
const RUNS = /^'*[=+\-@\t\r＝＋－＠]/;
const MARKED_NUMBER = /^'+\d+$/;

export function escapeFormula(text: string): string {
  return RUNS.test(text) || MARKED_NUMBER.test(text) ? `'${text}` : text;
}

/** Also undoes what other programs write to keep a number's zeros: `="0042"` and `'0042`. */
export function unescapeFormula(text: string): string {
  if (text.startsWith("'")) return RUNS.test(text) || MARKED_NUMBER.test(text) ? text.slice(1) : text;
  return text.startsWith('="') ? (/^="([^"]*)"$/.exec(text)?.[1] ?? text) : text;
}
