/** `-6.1045`, `6,1045° S` or `6°06'16" LS`. Indonesians write LU, LS, BT and BB for north, south, east and west. */
const DEGREES =
  /^([-+])? *(\d+(?:\.\d+)?) *(?:° *(?:(\d+(?:\.\d+)?) *['’′] *(?:(\d+(?:\.\d+)?) *["”″])?)?)? *([NSEW]|L[US]|B[TB])?$/i;

/** Reads a latitude or a longitude as maps give it, and returns it with `scale` decimals. Either mark is a decimal mark. */
export function readDegrees(text: string, scale: number): string | undefined {
  const [, sign, degrees, minutes = 0, seconds = 0, side = ''] =
    DEGREES.exec(text.trim().replace('−', '-').replaceAll(',', '.')) ?? [];
  if (!degrees || Number(minutes) >= 60 || Number(seconds) >= 60) return undefined;
  const size = Number(degrees) + Number(minutes) / 60 + Number(seconds) / 3600;
  return (sign === '-' || /^(S|W|LS|BB)$/i.test(side) ? -size : size).toFixed(scale);
}
