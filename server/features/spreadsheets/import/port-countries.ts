import { nameKey } from './name-keys';

/** What the trade writes for a country, where that is not its name in English or Indonesian. */
const ALSO_CALLED = {
  US: ['USA'],
  GB: ['UK'],
  AE: ['UAE'],
  KR: ['Korea'],
  CN: ['PRC', 'P.R. China', 'RRC'],
  HK: ['Hong Kong'],
  TR: ['Turkey'],
  MM: ['Myanmar'],
  ID: ['IDN', 'INA'],
};
const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ'];

/** Returns a reader of a port with its country, such as `Ningbo, CN`, `Shanghai China` or `Surabaya (Indonesia)`. */
export function countrySplitter() {
  let codes: Map<string, string> | undefined;
  return (text: string) => {
    codes ??= countryCodes();
    for (const { index } of text.slice(0, 100).matchAll(/[\s,(/-]+/g)) {
      const codePrefix = codes.get(nameKey(text.slice(index)));
      // A province may stand in between, as in `Ningbo, Zhejiang, China`.
      if (codePrefix) return { name: text.slice(0, index).replace(/,.*/s, ''), codePrefix };
    }
    return undefined;
  };
}

/** A UN/LOCODE starts with the ISO code of its country. */
function countryCodes(): Map<string, string> {
  const languages = ['en', 'id'].map(
    (language) => new Intl.DisplayNames(language, { type: 'region', fallback: 'none' }),
  );
  const names = LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => languages[0]?.of(code) && new Intl.Locale('und', { region: code }).region === code)
    .map((code) => [code, [code, ...languages.flatMap((each) => each.of(code) ?? [])]] as const);
  return new Map(
    [...names, ...Object.entries(ALSO_CALLED)].flatMap(([code, all]) =>
      all.map((name) => [nameKey(name), code] as const),
    ),
  );
}
