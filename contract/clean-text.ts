/** Soft hyphens, zero-width spaces and marks of direction. The two joiners stay, since emoji and Persian need them. */
const INVISIBLE = /[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]/g;

/** Removes what people cannot see from a text that was typed, pasted or imported, so that what looks the same is. */
export function cleanText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .trim();
}

/** Gives full-width digits and punctuation, and every kind of dash, the form that a keyboard has. */
export function plainCharacters(text: string): string {
  return /^[ -~]*$/.test(text) ? text : text.normalize('NFKC').replace(/[\u2010-\u2015\u2212]/g, '-');
}
