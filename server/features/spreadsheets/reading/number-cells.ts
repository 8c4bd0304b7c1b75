import { format, getFormatInfo, isValidFormat } from 'numfmt';
import type { Cell } from '../cells/cell';
import { serialToWallTime } from '../cells/serial-dates';

/** A spreadsheet keeps 15 digits of a number, and replaces the rest with zeros. */
const EXACT_BELOW = 1e15;

/** Returns a converter from a workbook's number to a `Cell`, which applies the number format of the cell's style. */
export function numberCellConverter(patterns: readonly string[], is1904: boolean) {
  const styles = patterns.map((pattern) =>
    isValidFormat(pattern) ? { pattern, ...getFormatInfo(pattern) } : undefined,
  );

  return (value: number, styleIndex: number, isFormula?: boolean): Cell => {
    const style = styles[styleIndex];
    const wallTime =
      (style?.type === 'date' || style?.type === 'datetime') && serialToWallTime(value, is1904);
    if (wallTime) return { kind: 'date', text: wallTime };

    const isExact = Math.abs(value) < EXACT_BELOW;
    const digits = isExact ? String(Number(value.toPrecision(15))) : value.toExponential(5).toUpperCase();
    const isUnformatted = !style || style.type === 'general' || style.isText;
    const text = isUnformatted ? digits : format(style.pattern, value, { throws: false }).trim();
    // Zeros that a format adds are part of an identifier. Grouping and rounding are not.
    const keepsFormat =
      isExact &&
      (style?.type === 'time' ||
        (style?.type === 'number' && style.maxDecimals === 0 && Number.isInteger(value)));
    const shownDecimals = isUnformatted ? undefined : style.maxDecimals;
    const plain = keepsFormat ? text : digits;
    return {
      kind: 'number',
      text,
      plain,
      value,
      shownDecimals,
      isPercent: style?.isPercent,
      is1904,
      isFormula,
    };
  };
}
