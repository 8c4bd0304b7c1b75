import { parsePhoneNumberFromString, type PhoneNumber } from 'libphonenumber-js/mobile';
import { cleanText, plainCharacters } from '../../../contract/clean-text';
import { LIMITS } from '../../../contract/limits';

const HOME_COUNTRY = 'ID';
/** With fewer digits, what stands before a slash is an area code, as in `021/5550100`. */
const MIN_DIGITS = 7;

/**
 * Reads a number as Indonesians write it. One with neither a plus nor a 0 is an Indonesian mobile number whose 0 a
 * spreadsheet has dropped, if it can be. Otherwise it is a mobile number abroad without its plus, if it can be that.
 */
function parsePhone(text: string): PhoneNumber | undefined {
  const written = text.replace(/^00|^(?=62)/, '+');
  const atHome = parsePhoneNumberFromString(written, HOME_COUNTRY);
  if (atHome?.isValid() || !/^[1-9]/.test(written)) return atHome;
  const abroad = parsePhoneNumberFromString(`+${written}`);
  return abroad?.isValid() ? abroad : atHome;
}

/** Returns a stored number with its country, such as `+6281200001111`. */
export function internationalNumber(phone: string): string {
  return parsePhone(phone)?.number ?? phone;
}

/** Returns a number as it was written, with plain characters, and with the 0 that a spreadsheet has dropped. */
export function tidyPhone(pasted: string): string {
  const text = plainCharacters(cleanText(pasted));
  const number = /^8/.test(text) ? parsePhone(text) : undefined;
  return number?.country === HOME_COUNTRY && number.isValid() ? `0${text}` : text;
}

/** Returns the first number of a text that lists several, such as `0812-0000-1111 / 0813-0000-2222`. */
export function firstOfSeveralPhones(text: string): string | undefined {
  if (text.length > LIMITS.textLength) return undefined;
  const [first = '', ...others] = text.split(/\s*(?:[/,;&\n]|\b(?:or|atau|dan)\b)\s*/);
  return others.some((part) => /\d/.test(part)) && first.replace(/\D/g, '').length >= MIN_DIGITS
    ? first
    : undefined;
}
