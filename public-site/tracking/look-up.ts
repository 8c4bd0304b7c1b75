import { customerLanguageOf } from '../../contract/label';

/** What the address asks for: a number, perhaps with one of its matches, or the key of a private link. */
export interface LookUp {
  number: string;
  ref: string | null;
  match: string | null;
  linkKey: string | null;
}

export function lookUpOf(query: URLSearchParams): LookUp {
  return {
    number: query.get('id')?.trim() ?? '',
    ref: query.get('ref'),
    match: query.get('match'),
    linkKey: query.get('key'),
  };
}

/** Returns the query of the tracking call that the result page makes. */
export function trackingQueryOf(query: URLSearchParams) {
  const { number, ref, match, linkKey } = lookUpOf(query);
  const lang = customerLanguageOf(query.get('lang')) ?? 'auto';
  return { ...(linkKey ? { key: linkKey } : { id: number, ref, match }), lang };
}
