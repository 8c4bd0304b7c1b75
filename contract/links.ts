/** A web address or a path of this site. `//host` and `/\host` would leave the site while looking like a path. */
export const LINK = /^(https?:\/\/[^\s/]\S*|\/(?![/\\])\S*|#)$/i;
/** One address, without the characters by which a mail header would make it several. SMTP allows 254 characters. */
export const EMAIL = /^(?=.{0,254}$)[^\s@,;<>()":\\]+@[^\s@,;<>()":\\.]+(\.[^\s@,;<>()":\\.]+)+$/;
export const PHONE_NUMBER = /^\(?\+?[\d(][\d ().-]{5,24}((ext|x)\.? ?\d{1,6})?$/i;
export const EMBED = /^https:\/\/[^\s/<>"][^\s<>"]*$/i;

/** The share links and ordinary pages of Google Maps and OpenStreetMap. Both refuse to be shown in a frame. */
const MAP_PAGE =
  /^https:\/\/([\w-]+\.)*(goo\.gl|g\.co|g\.page|share\.google|google(\.[a-z]{2,3}){1,2}|openstreetmap\.org|osm\.org)([/?#]|$)/i;

export function refusesFraming(address: string): boolean {
  return MAP_PAGE.test(address) && !/\/embed\b|[?&]output=(sv)?embed\b/.test(address);
}

/** The address in a pasted `<iframe>` snippet. Any other text comes back as it is. */
export function embedAddress(text: string): string {
  const [, source] = /^<iframe\b[^>]*?\ssrc=["']([^"']+)["']/i.exec(text) ?? [];
  return source?.replaceAll('&amp;', '&') ?? text;
}

/** WhatsApp wants a number's digits with its country. An Indonesian one, written from its 0 or its 8, is +62. */
export function whatsAppLink(phone: string | null | undefined, text?: string): string {
  const digits = (phone ?? '')
    .replace(/[^\d+]/g, '')
    .replace(/^00/, '+')
    .replace(/^(\+?62)?0|^(?=8\d{8,11}$)/, '62')
    .replaceAll('+', '');
  return `https://wa.me/${digits}${text ? `?text=${encodeURIComponent(text)}` : ''}`;
}
