/** Most texts are plain ASCII, for which the rules of Unicode change nothing but take most of the time. */
const ASCII = /^[ -~]*$/;

/**
 * The form in which texts are searched, sorted and compared: without case, in any script, or doubled spaces.
 * The detour through upper case makes `ß` meet `SS`; the two Greek sigmas need joining by hand.
 */
export function fold(text: string): string {
  if (ASCII.test(text) && !text.includes('  ')) return text.toLowerCase();
  return text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ').replace(/\s+/g, ' ');
}

/**
 * Takes the accents and strokes off a folded text, so that `đà nẵng` meets `da nang`. The vowel signs of other scripts
 * stay. Invisible marks go too, since texts that were stored before `cleanText` may have them.
 * SQLite's reader threads get this function as source text, so it must use nothing outside itself.
 */
export function withoutAccents(text: string): string {
  if (/^[ -~]*$/.test(text)) return text;
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f\u00ad\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff]/g, '')
    .replace(/[đøł]/g, (letter) => 'dol'.charAt('đøł'.indexOf(letter)))
    .normalize('NFC');
}

/** Only the letters and digits of a folded text, so that ` maeu 203-176 ` meets `MAEU203176`. */
export function loosen(text: string): string {
  if (/^[a-z\d]*$/i.test(text)) return text.toLowerCase();
  if (ASCII.test(text)) return text.toLowerCase().replace(/[^a-z\d]+/g, '');
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}
