/** Soft hyphens, zero-width spaces, fillers and marks of direction. */
const INVISIBLE = /[\u00ad\u061c\u180e\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\u3164\ufeff]/g;
/** Emoji and Persian need the joiners. After a Latin letter or a space, they join nothing. */
const IDLE_JOINER = /(?<=^|[\p{Script=Latin}\s.])(?:\u200c|\u200d|\ufe0f)+/gu;

/** Removes what people cannot see from a text that was typed, pasted or imported, so that what looks the same is. */
export function cleanText(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim();
  return text
    .replace(INVISIBLE, '')
    .normalize('NFC')
    .replace(IDLE_JOINER, '')
    .replace(/[\u00a0\u2000-\u200a\u202f]/g, ' ')
    .replace(/\r\n?/g, '\n')
    .trim();
}

/** Gives full-width digits and punctuation, and every kind of dash, the form that a keyboard has. */
export function plainCharacters(text: string): string {
  return /^[ -~]*$/.test(text) ? text : text.normalize('NFKC').replace(/[\u2010-\u2015\u2212]/g, '-');
}
