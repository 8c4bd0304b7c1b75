/**
 * A pasted list as rows of cells: one row for each line, or for each comma of a single line. Cells are split
 * at tabs, as a spreadsheet copies them, or at commas, or at spaces after a whole container number. Undefined for what is only one value.
 */
export function pastedRows(text: string): string[][] | undefined {
  const lines = text.split(/[\r\n]+/).filter((line) => line.trim() !== '');
  const isOneLine = lines.length === 1 && !text.includes('\t') && /[,;]/.test(text);
  const rows = isOneLine
    ? text.split(/[,;]/).map((item) => [item])
    : lines.map((line) =>
        line.split(line.includes('\t') ? '\t' : /^[a-z]{4}\d{7} /i.test(line) ? /[\s,;]+/ : /[,;]/),
      );
  const filled = rows.map((cells) => cells.map((cell) => cell.trim())).filter((cells) => cells.some(Boolean));
  return filled.flat().length > 1 ? filled : undefined;
}
