import { format, getFormatInfo, isValidFormat } from 'numfmt';
import type { Cell } from '../cells/cell';
import { wallTimeOf } from '../cells/serial-dates';

/** A spreadsheet keeps 15 digits of a number, and makes zeros of the rest. */
const EXACT_BELOW = 1e15;

/** Gives the function that makes a cell of a number, by the format of its style. */
export function numberCells(patterns: readonly string[], is1904: boolean) {
  const styles = patterns.map((pattern) =>
    isValidFormat(pattern) ? { pattern, ...getFormatInfo(pattern) } : undefined,
  );

  return (value: number, at: number): Cell => {
    const style = styles[at];
    const wallTime = (style?.type === 'date' || style?.type === 'datetime') && wallTimeOf(value, is1904);
    if (wallTime) return { kind: 'date', text: wallTime };

    const isExact = Math.abs(value) < EXACT_BELOW;
    const digits = isExact ? String(Number(value.toPrecision(15))) : value.toExponential(5).toUpperCase();
    const isBare = !style || style.type === 'general' || style.isText;
    const text = isBare ? digits : format(style.pattern, value, { throws: false }).trim();
    // Zeros that a format adds are part of an identifier. Grouping and rounding are not.
    const isMeant =
      isExact &&
      (style?.type === 'time' ||
        (style?.type === 'number' && style.maxDecimals === 0 && Number.isInteger(value)));
    return { kind: 'number', text, plain: isMeant ? text : digits, is1904 };
  };
}
