/** A web address or a path of this site. `//host` and `/\host` would leave the site while looking like a path. */
export const LINK = /^(https?:\/\/[^\s/]\S*|\/(?![/\\])\S*|#)$/i;
export const EMAIL = /^[^\s@]+@[^\s@]+\.[^\s@]+$/;
export const EMBED = /^https:\/\/[^\s/<>"][^\s<>"]*$/i;

/** The address in a pasted `<iframe>` snippet. Any other text comes back as it is. */
export function embedAddress(text: string): string {
  const [, source] = /^<iframe\b[^>]*?\ssrc=["']([^"']+)["']/i.exec(text) ?? [];
  return source?.replaceAll('&amp;', '&') ?? text;
}
