/**
 * The form in which texts are searched, sorted and compared: without case, in any script, or doubled spaces.
 * The detour through upper case makes `ß` meet `SS`; the two Greek sigmas need joining by hand.
 */
export function fold(text: string): string {
  return text.normalize('NFKC').toUpperCase().toLowerCase().replaceAll('ς', 'σ').replace(/\s+/g, ' ');
}

/** Takes the accents off a text's letters, so that `Étoile` meets `Etoile`. The vowel signs of other scripts stay. */
export function withoutAccents(text: string): string {
  return text
    .normalize('NFD')
    .replace(/[\u0300-\u036f]/g, '')
    .normalize('NFC');
}

/** Only the letters and digits of a folded text, so that ` maeu 203-176 ` meets `MAEU203176`. */
export function loosen(text: string): string {
  return fold(text).replace(/[^\p{L}\p{M}\p{N}]/gu, '');
}
