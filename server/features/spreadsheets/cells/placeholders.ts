import { loosen } from '../../../../contract/folding';
import { isPlaceholder } from '../../../../contract/tracking-number';

/** Tested without punctuation, of which a dash or a question mark leaves nothing. */
const NO_VALUE =
  /^(|0|tb[acdn]|tobe(advised|confirmed|nominated)|na|nil|none|unknown|menyusul|belumada|tidakada|kosong)$/;
const DITTO =
  /^(-? ?(["“”„〃″]|''|’’|,,|s\.?d\.?a\.?|idem|ditto) ?-?|-do-|same as above|sama dengan di ?atas)$/i;
const WORD_FOR_NO_NUMBER = /^(waiting|menunggu|proses|telex|foc|sample|sampel)$/i;
const MAX_LENGTH = 25;

/** Whether a cell says that there is no value yet, as `TBA`, `N/A` and a dash do. A symbol, such as `%`, is a value. */
export function saysNoValue(text: string): boolean {
  return text.length <= MAX_LENGTH && NO_VALUE.test(loosen(text)) && /^[\p{L}\d\s\p{Pd}./?_()]+$/u.test(text);
}

/** Whether a cell that should have a number, such as a B/L, has none. Several words without a digit are a remark. */
export function saysNoNumber(text: string): boolean {
  return (
    isPlaceholder(text) ||
    (!/\d/.test(text) && (/\p{L}\P{L}*\s\P{L}*\p{L}/u.test(text) || WORD_FOR_NO_NUMBER.test(text)))
  );
}

/** Whether a cell stands for the one above it. */
export function isDittoMark(text: string): boolean {
  return text.length <= MAX_LENGTH && DITTO.test(text);
}
