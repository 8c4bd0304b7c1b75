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
  const isLight = contrast(backgroundColor, '#000000') > contrast(backgroundColor, '#ffffff');
  return { backgroundColor, color: isLight ? '#000000' : '#ffffff' };
}

/** A `#rrggbb` colour, darkened or lightened just enough to have the given contrast with a background. */
export function readableOn(background: string, color: string, wanted: number): string {
  const target = chipColors(background).color === '#000000' ? 0 : 255;
  let shade = color;
  for (let share = 0.04; contrast(shade, background) < wanted && share <= 1; share += 0.04) {
    const mixed = channels(color).map((level) => Math.round(level + (target - level) * share));
    shade = `#${mixed.map((level) => level.toString(16).padStart(2, '0')).join('')}`;
  }
  return shade;
}

/** As WCAG measures it, from 1 to 21. */
function contrast(a: string, b: string): number {
  const [ofA, ofB] = [luminance(a) + 0.05, luminance(b) + 0.05];
  return Math.max(ofA / ofB, ofB / ofA);
}

function luminance(color: string): number {
  const [red = 0, green = 0, blue = 0] = channels(color)
    .map((level) => level / 255)
    .map((level) => (level <= 0.04045 ? level / 12.92 : ((level + 0.055) / 1.055) ** 2.4));
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
}

function channels(color: string): number[] {
  return [1, 3, 5].map((at) => parseInt(color.slice(at, at + 2), 16));
}
