import { phrase, type Phrase, type PhraseKey } from '../i18n/server/phrase';

/** An HTTP error with a translatable message, for a request that its sender can correct. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(
    readonly status: number,
    key: PhraseKey,
    values?: Phrase['values'],
    readonly headers: Record<string, string> = {},
  ) {
    super(key);
    this.phrase = phrase(key, values);
  }
}

/** The validation errors of one record, by field name. */
export type Problems = Record<string, Phrase>;

/** Thrown when a write fails validation. `problems` has one entry for each record, in the order of the records. */
export class InvalidRecords extends Refusal {
  constructor(readonly problems: readonly Problems[]) {
    super(422, 'invalid');
  }
}

/** An error that stops a command before it starts its work. Only its message is printed, without a stack. */
export class StartupError extends Error {}
