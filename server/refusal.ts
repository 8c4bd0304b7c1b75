import { phrase, type Phrase, type PhraseKey } from '../i18n/server/phrase';

/** A request that is turned down for a reason its sender can act on. */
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

/** What is wrong with one record, by field. */
export type Problems = Record<string, Phrase>;

/** Records of a write that failed validation. `problems` has one entry for each record, in their order. */
export class InvalidRecords extends Refusal {
  constructor(readonly problems: readonly Problems[]) {
    super(422, 'invalid');
  }
}

/** Something that stops a command before it starts its work. It is printed as it is, without a stack. */
export class StartupError extends Error {}
