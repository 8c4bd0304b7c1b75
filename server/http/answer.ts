import type { FastifyRequest } from 'fastify';
import type { Envelope } from '../../contract/envelope';
import { phrase, type PhraseKey } from '../../i18n/server/phrase';
import { say } from '../../i18n/server/say';

export function answer<Data>(_request: FastifyRequest, key: PhraseKey, data: Data): Envelope<Data> {
  return { message: say(phrase(key)), data };
}
