import { imageAddress } from './api-address';
import { BRAND } from './brand';
import { chipColors, parseColor } from './color';
import { customerLanguageOf } from './label';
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
    /** The language of customers who have none of their own. */
    language: customerLanguageOf(setting('customer_language')) ?? 'en',
    color,
    logo,
    /** The address of the logo, or else of the mark in the brand colour. */
    icon: logo ?? `data:image/svg+xml,${encodeURIComponent(markSvg(color))}`,
  };
}

/** Haluan's mark on a square of the given `#rrggbb` colour. */
export function markSvg(color: string): string {
  const { hull, cargo, wave, placement } = BRAND.mark;
  const ink = chipColors(color).color;
  return (
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 48 48"><rect width="48" height="48" rx="12" fill="${color}"/>` +
    `<g transform="${placement}" fill="${ink}"><path d="${hull}"/><path d="${cargo}" opacity=".7"/>` +
    `<path d="${wave}" fill="none" stroke="${ink}" stroke-width="2.5" stroke-linecap="round"/></g></svg>`
  );
}
