import { fold, loosen, withoutAccents } from '../../../../contract/folding';
import { isTypoOf } from '../../../../contract/typo';

/** Says when two names are surely the same, and when they are only alike. */

/** Lists that are sorted by name put an Indonesian company's form last: `KOPI NUSA, PT`. */
const FORM_AT_END = /^(.+?)[\s,]+\(?(p\.? ?t|c\.? ?v|u\.? ?d|p\.? ?d)\.?\)?$/;
const LEGAL_FORMS = new Set(
  'pt cv ud pd tbk persero ltd limited co company corp corporation inc llc pte pty sdn bhd gmbh bv sa sarl jsc'.split(
    ' ',
  ),
);
/** Shorter names, such as `Toko A` and `Toko B`, differ by one letter without being alike. */
const MIN_LETTERS = 7;
const MOST_OFFERED = 3;

/** Names with the same key differ only in case, spacing, punctuation, accents or the place of `PT`. */
export function nameKey(name: string): string {
  const folded = withoutAccents(fold(name));
  return loosen(folded.replace(FORM_AT_END, '$2 $1')) || folded;
}

/**
 * Collects names, and finds those that are like a new one: with another legal form or none, one letter apart, or with more
 * words at the end. Their digits must agree, so `Gudang 1` is not like `Gudang 2`. Only names of one `scope` are compared.
 */
export function alikeNames() {
  const buckets = new Map<string, { name: string; words: string }[]>();
  // Two such names start alike or end alike, which spares comparing every name with every other.
  const bucketsOf = (words: string, scope: unknown) =>
    [`${words.slice(0, 3)}<`, `>${words.slice(-3)}`].map(
      (end) => `${String(scope)} ${words.replace(/\D/g, '')} ${end}`,
    );
  return {
    add(name: string, scope: unknown): void {
      const words = mainWords(name);
      for (const key of bucketsOf(words, scope)) {
        const bucket = buckets.get(key) ?? [];
        buckets.set(key, bucket);
        bucket.push({ name, words });
      }
    },
    find(name: string, scope: unknown): string[] {
      const words = mainWords(name);
      const alike = bucketsOf(words, scope).flatMap(
        (key) => buckets.get(key)?.filter((other) => areAlike(words, other.words)) ?? [],
      );
      return [...new Set(alike.map((other) => other.name))].slice(0, MOST_OFFERED);
    },
  };
}

function mainWords(name: string): string {
  const words =
    withoutAccents(fold(name))
      .replace(/\b(\p{L})\./gu, '$1')
      .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];
  return words.filter((word) => !LEGAL_FORMS.has(word)).join(' ');
}

function areAlike(a: string, b: string): boolean {
  const [shorter, longer] = a.length <= b.length ? [a, b] : [b, a];
  if (shorter === longer) return shorter !== '';
  if (shorter.length < MIN_LETTERS) return false;
  return (
    longer.startsWith(`${shorter} `) || (longer.length - shorter.length <= 1 && isTypoOf(shorter, longer))
  );
}
