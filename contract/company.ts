import { imageAddress } from './api-address';
import { BRAND } from './brand';
import { chipColors, parseColor } from './color';
import type { PublicSetting } from './public-calls';

export type Company = ReturnType<typeof companyOf>;

/** The company as its public settings describe it, with Haluan's name, colour and mark for those that are empty. */
export function companyOf(settings: readonly PublicSetting[]) {
  const setting = (key: string) => settings.find((entry) => entry.key === key)?.value || undefined;
  const color = parseColor(setting('brand_color') ?? '') ?? BRAND.accent;
  const logoPath = setting('company_logo');
  const logo = logoPath && imageAddress(logoPath);
  return {
    setting,
    name: setting('company_name') ?? BRAND.name,
    color,
    logo,
    /** The address of the logo, or else of the mark in the brand colour. */
    icon: logo ?? `data:image/svg+xml,${encodeURIComponent(markSvg(color))}`,
  };
}

/** A ship's bow over a wave, on a square of the given `#rrggbb` colour. */
export function markSvg(color: string): string {
  const ink = chipColors(color).color;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><rect width="48" height="48" rx="12" fill="${color}"/>` +
    `<g transform="translate(24 24) scale(.8) translate(-24.5 -24)" fill="${ink}">` +
    '<path d="M8 22h17l2-4h15c-1.5 6-4.5 11.5-9 15H8z"/>' +
    '<path d="M10 15h6v5h-6zM17.5 15h6v5h-6zM10 8.5h6v5h-6z" opacity=".7"/>' +
    `<path d="M8 38.5c2.7 2 5.3 2 8 0s5.3-2 8 0 5.3 2 8 0 5.3-2 8 0" fill="none" stroke="${ink}" stroke-width="2.5" stroke-linecap="round"/>` +
    '</g></svg>'
  );
}
