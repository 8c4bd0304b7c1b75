import type { FastifyRequest } from 'fastify';
import type { Envelope } from '../../contract/envelope';
import { languageOf, type Language } from '../../contract/label';
import { phrase, type PhraseKey } from '../../i18n/server/phrase';
import { say } from '../../i18n/server/say';

/** Only a bare `en` or `id` in `Accept-Language` chooses a language. A browser's own list gets the default texts. */
export function requestLanguage(request: FastifyRequest): Language {
  return languageOf(request.headers['accept-language']);
}

/** Wraps `data` in the `{ message, data }` envelope of every JSON response, in the caller's language. */
export function answer<Data>(request: FastifyRequest, key: PhraseKey, data: Data): Envelope<Data> {
  return { message: say(phrase(key), requestLanguage(request)), data };
}
