import { readDegrees } from './degrees';
import { fold } from './folding';
import type { Language } from './label';
import { LIMITS } from './limits';

/** How numbers that count or measure something are shown, and read as people write them. */

export interface AmountFormat {
  /** The number of decimals. */
  scale: number;
  unit?: string;
  /** An ISO 4217 code, such as IDR. */
  currency?: string;
  /** It is a latitude or a longitude. */
  degrees?: boolean;
}

export const DECIMAL_MARKS = ['comma', 'point'] as const;
export type DecimalMark = (typeof DECIMAL_MARKS)[number];

/** The digits of an amount. With one decimal mark, the other one may separate thousands. */
const SPELLINGS: Record<DecimalMark, RegExp> = {
  comma: /^(\d*|[1-9]\d{0,2}(?:[. '’]\d{3})+)(?:,(\d*))?$/,
  point: /^(\d*|[1-9]\d{0,2}(?:[, '’]\d{3})+)(?:\.(\d*))?$/,
};

/** A number as the API writes it, such as `-1250.50`. */
export function isDecimal(text: string): boolean {
  return /^-?(\d+|\d*\.\d+)$/.test(text);
}

export function decimalsIn(decimal: string): number {
  return decimal.split('.')[1]?.length ?? 0;
}

function decimalMarkOf(language: Language): DecimalMark {
  return language === 'id' ? 'comma' : 'point';
}

/** Returns `1.250,50 kg` or `Rp 2.500.000.000`. It never rounds. */
export function formatAmount(decimal: string, { scale, unit, currency }: AmountFormat, language: Language) {
  if (!isDecimal(decimal)) return decimal;
  const formatter = new Intl.NumberFormat(language === 'id' ? 'id' : 'en', {
    minimumFractionDigits: scale,
    maximumFractionDigits: 20,
    ...(currency && { style: 'currency', currency }),
    // Rupiah are written without their sen, unless there are some.
    ...(currency === 'IDR' && { currencyDisplay: 'narrowSymbol', trailingZeroDisplay: 'stripIfInteger' }),
  });
  const text = formatter.format(decimal as `${number}`).replaceAll('\u00a0', ' ');
  return unit ? `${text}${unit === '%' ? '' : ' '}${unit}` : text;
}

/** The currency sign or the unit that `formatAmount` writes beside the digits. */
export function symbolOf(format: AmountFormat, language: Language): string {
  return formatAmount('0', { ...format, scale: 0 }, language)
    .replace('0', '')
    .trim();
}

/**
 * Reads an amount with each decimal mark, and leaves out a mark with which it is no number. The two differ only for
 * text such as `1.250`. The amount's own symbol may stand before or after it, and brackets make it negative.
 */
export function readAmountBothWays(text: string, format: AmountFormat): Partial<Record<DecimalMark, string>> {
  if (text.length > LIMITS.textLength) return {};
  if (format.degrees) {
    const degrees = readDegrees(text, format.scale);
    return degrees ? { comma: degrees, point: degrees } : {};
  }
  const bare = withoutSymbol(text.normalize('NFKC').replaceAll('−', '-'), format)
    .trim()
    .replace(/^\((.*)\)$/, '-$1')
    // In `1.250,-` the dash stands for no decimals.
    .replace(/([.,])-+$/, (_match, mark: string) => `${mark}0`);
  const [, sign = '', digits = ''] = /^(?:(-)|\+)? *(.*\d.*)$/.exec(bare) ?? [];
  const readings = DECIMAL_MARKS.flatMap((mark) => {
    const [match, whole = '', fraction] = SPELLINGS[mark].exec(digits.trim()) ?? [];
    return match ? [[mark, `${sign}${whole.replace(/\D/g, '') || 0}${fraction ? `.${fraction}` : ''}`]] : [];
  });
  return Object.fromEntries(readings);
}

/** Returns the only mark with which a text is an amount, `either` if the two give different ones, or else undefined. */
export function detectDecimalMark(text: string, format: AmountFormat): DecimalMark | 'either' | undefined {
  const { comma, point } = readAmountBothWays(text, format);
  if (comma === point) return undefined;
  return comma && point ? 'either' : comma ? 'comma' : 'point';
}

/** An amount that has no decimals can have only thousands, so `1.250` and `1,250` are the same. */
export function readWholeAmount(text: string, format: AmountFormat): string | undefined {
  const readings = Object.values(readAmountBothWays(text, format));
  return readings.map((decimal) => decimal.replace(/\.00?$/, '')).find((decimal) => !decimal.includes('.'));
}

/**
 * Reads what a user has typed. Their language decides where both marks fit. If that gives three decimals to an amount
 * that cannot have them, thousands were probably meant, and the result is `either`.
 */
export function readTypedAmount(
  text: string,
  format: AmountFormat,
  language: Language,
): { decimal: string } | { problem: 'unreadable' | 'either' } {
  const readings = readAmountBothWays(text, format);
  const whole = format.scale === 0 ? readWholeAmount(text, format) : undefined;
  const decimal = whole ?? readings[decimalMarkOf(language)] ?? readings.comma ?? readings.point;
  if (decimal === undefined) return { problem: 'unreadable' };
  return /^-?[1-9]\d*\.\d{3}$/.test(decimal) && format.scale < 3 ? { problem: 'either' } : { decimal };
}

/** Removes an amount's own symbol from before or after its digits. People also write `Rp. 500` and `5 kgs`. */
function withoutSymbol(text: string, format: AmountFormat): string {
  const { currency, unit } = format;
  const [, before = '', symbol = '', after = ''] =
    /^([\s(+-]*)(rp\.|[^\d\s.,()+-]+)(.*)$/i.exec(text) ??
    /^(.*?\d[\s.,-]*)([^\d\s.,()-][^)]*?)([\s)]*)$/.exec(text) ??
    [];
  if (!symbol) return text;
  const own =
    currency === 'IDR' ? ['Rp', 'Rp.'] : currency ? [symbolOf(format, 'en'), symbolOf(format, 'id')] : [];
  const spellings = [...own, currency, unit, unit && `${unit}s`];
  return spellings.some((each) => each && fold(each) === fold(symbol)) ? before + after : text;
}
