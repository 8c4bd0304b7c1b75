/** Whether two texts differ by one character, or by two neighbours that changed places. */
export function isTypoOf(a: string, b: string): boolean {
  const at = [...a].findIndex((character, index) => character !== b[index]);
  const [x, y] = [a.slice(at < 0 ? a.length : at), b.slice(at < 0 ? a.length : at)];
  return [x, x.slice(1)].includes(y.slice(1)) || x.slice(1) === y || x.replace(/^(.)(.)/, '$2$1') === y;
}
