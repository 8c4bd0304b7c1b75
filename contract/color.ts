/** `#1A2` or `#11AA22` as `#11aa22`; undefined for anything else. */
export function parseColor(text: string): string | undefined {
  if (/^#[\da-f]{3}$/i.test(text)) return text.replace(/[\da-f]/gi, '$&$&').toLowerCase();
  return /^#[\da-f]{6}$/i.test(text) ? text.toLowerCase() : undefined;
}

/**
 * A background of the given colour with black or white text, whichever reads better.
 * The better of the two always reaches the WCAG contrast of 4.5.
 */
export function chipColors(color: unknown): { backgroundColor: string; color: string } {
  const backgroundColor = parseColor(String(color)) ?? '#000000';
  const channel = (at: number) => {
    const level = parseInt(backgroundColor.slice(at, at + 2), 16) / 255;
    return level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4;
  };
  const luminance = 0.2126 * channel(1) + 0.7152 * channel(3) + 0.0722 * channel(5);
  return { backgroundColor, color: luminance > Math.sqrt(1.05 * 0.05) - 0.05 ? '#000000' : '#ffffff' };
}
