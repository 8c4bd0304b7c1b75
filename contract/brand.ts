export const BRAND = {
  /** Shown until the `company_name` setting has loaded. */
  name: 'Haluan',
  navy: '#0b1f3a',
  accent: '#0b63ce',
  /** A ship's bow over a wave, on a 48 by 48 grid. */
  mark: {
    hull: 'M8 22h17l2-4h15c-1.5 6-4.5 11.5-9 15H8z',
    cargo: 'M10 15h6v5h-6zM17.5 15h6v5h-6zM10 8.5h6v5h-6z',
    wave: 'M8 38.5c2.7 2 5.3 2 8 0s5.3-2 8 0 5.3 2 8 0 5.3-2 8 0',
    placement: 'translate(24 24) scale(.8) translate(-24.5 -24)',
  },
} as const;

/** Toasts look and behave the same on the site and in the admin. */
export const TOASTS = {
  autoHideDuration: 3000,
  anchorOrigin: { vertical: 'top', horizontal: 'center' },
  preventDuplicate: true,
} as const;

export function copyrightLine(company: string, now = new Date()): string {
  return `© 2024–${now.getFullYear()} ${company}`;
}
