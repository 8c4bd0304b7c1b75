import type { FastifyRequest } from 'fastify';
import { isObject, type Envelope } from '../../contract/envelope';
import { languageOf, type Language } from '../../contract/label';
import { phrase, type PhraseKey } from '../../i18n/server/phrase';
import { say } from '../../i18n/server/say';

/** `lang=id` chooses a language, and so does a bare `en` or `id` in `Accept-Language`. A browser's own list does not. */
export function requestLanguage(request: FastifyRequest): Language {
  if (isObject(request.query) && request.query.lang === 'id') return 'id';
  return languageOf(request.headers['accept-language']);
}

/** Wraps `data` in the `{ message, data }` envelope of every JSON response, in the caller's language. */
export function answer<Data>(request: FastifyRequest, key: PhraseKey, data: Data): Envelope<Data> {
  return { message: say(phrase(key), requestLanguage(request)), data };
}
