import type { Label } from '../contract/label';
import { asPhrase, phrase, type Phrase, type PhraseKey, type Problem } from '../i18n/server/phrase';
import { isPhraseKey } from '../i18n/server/say';

/** An HTTP error for a request that its sender can correct. Its message is a key in `i18n/server`, or `{ en, id }`. */
export class Refusal extends Error {
  readonly phrase: Phrase;

  constructor(
    readonly status: number,
    message: PhraseKey | Exclude<Label, string>,
    values?: Phrase['values'],
    readonly headers: Record<string, string> = {},
  ) {
    super(typeof message === 'string' ? message : message.en);
    this.phrase =
      typeof message === 'string' && isPhraseKey(message) ? phrase(message, values) : asPhrase(message);
  }
}

/** A 503: something that Haluan depends on is down or busy. Its caller is told the phrase, and the log the cause. */
export class Unavailable extends Refusal {
  constructor(message: PhraseKey, cause: string) {
    super(503, message);
    this.message = cause;
  }
}

/** The validation errors of one record, by field name. */
export type Problems = Record<string, Phrase>;

/** Thrown when a write fails validation. `problems` has one entry for each record, in the order of the records. */
export class InvalidRecords extends Refusal {
  readonly problems: readonly Problems[];

  constructor(problems: readonly Record<string, Problem>[]) {
    super(422, 'invalid');
    this.problems = problems.map((ofRecord) =>
      Object.fromEntries(Object.entries(ofRecord).map(([name, problem]) => [name, asPhrase(problem)])),
    );
  }
}

/** An error that stops a command before it starts its work. Only its message is printed, without a stack. */
export class StartupError extends Error {}
