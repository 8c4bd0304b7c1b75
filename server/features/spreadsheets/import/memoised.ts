/** A sheet repeats its dates and names many times over, so what is worked out from one is kept while the file is read. */
export function memoised<Result>(find: (text: string) => Result): (text: string) => Result {
  const found = new Map<string, { result: Result }>();
  return (text) => {
    const entry = found.get(text) ?? { result: find(text) };
    found.set(text, entry);
    return entry.result;
  };
}
