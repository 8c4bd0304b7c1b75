/** `displayId('TRA', 42)` is `TRA0042`. */
export function displayId(prefix: string, id: number | string): string {
  return prefix + String(id).padStart(4, '0');
}

/** The id in a displayed one, in any case and with or without its zeros. */
export function parseDisplayId(prefix: string, text: string): number | undefined {
  const [, letters, digits] = /^([a-z]+)(\d{1,15})$/i.exec(text) ?? [];
  return letters?.toUpperCase() === prefix ? Number(digits) : undefined;
}
