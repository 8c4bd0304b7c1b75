import { useSnackbar } from 'notistack';
import { useId, useState, type MouseEvent, type SubmitEvent } from 'react';
import { apiAddress } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { fetchApi } from '../../contract/fetch-api';
import { createKeyedSender, type KeyHeader } from '../../contract/idempotency-keys';
import type { Language } from '../../contract/label';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { BOT_TRAP } from '../../contract/site-content';
import { contactTexts } from '../../i18n/contact';
import { siteTexts } from '../../i18n/site';
import { failureText } from '../api/failure-text';
import { useLanguage } from '../layout/language';
import styles from './ContactPage.module.css';
import { problemsOf, type Message } from './message-problems';

const PATIENCE_MS = 30_000;

const BASIC_INPUTS = [
  { name: 'name', Control: 'input', autoComplete: 'name' },
  {
    name: 'email',
    Control: 'input',
    autoComplete: 'email',
    inputMode: 'email',
    autoCapitalize: 'none',
  },
  { name: 'message', Control: 'textarea' },
] as const;

const QUOTE_INPUTS = [
  { name: 'phone', Control: 'input', type: 'tel', autoComplete: 'tel' },
  { name: 'cargo', Control: 'input' },
  { name: 'origin', Control: 'input' },
  { name: 'destination', Control: 'input' },
] as const;

const INPUTS = [...BASIC_INPUTS, ...QUOTE_INPUTS];

/** An API on another origin may have only the basic calls, and a visitor has no profile that would tell. */
const isOwnApi = apiAddress('').startsWith('/');

/** The inputs hold their own text, so what is typed before the script arrives counts too. */
export function ContactForm() {
  const id = useId();
  const language = useLanguage();
  const texts = contactTexts(language);
  const { enqueueSnackbar } = useSnackbar();
  const [problems, setProblems] = useState<Partial<Record<string, string>>>({});
  const [sendWithKey] = useState(createKeyedSender);
  const [isSending, setSending] = useState(false);
  // A message that failed after the visitor had begun another.
  const [unsent, setUnsent] = useState<string>();

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    if (isSending) return;
    const form = event.currentTarget;
    const typed = new FormData(form);
    const text = (name: string) => String(typed.get(name)).trim();
    const input = (name: string) => form.querySelector<HTMLInputElement>(`[name=${name}]`);
    const details = QUOTE_INPUTS.map(({ name }) => [name, text(name)] as const).filter(([, value]) => value);
    // A cargo or a route says enough by itself.
    const isQuote = details.some(([name]) => name !== 'phone');
    const message: Message = {
      name: text('name'),
      email: text('email'),
      message: text('message') || (isQuote ? texts.quotePlease : ''),
    };
    const found = problemsOf(message, language);
    setProblems(found);
    const [firstWrong] = Object.keys(found);
    if (firstWrong) return input(firstWrong)?.focus();

    const inWords = [message.message, ...details.map(([name, value]) => `${texts.labels[name]}: ${value}`)];
    const quote = isOwnApi ? Object.fromEntries(details) : { message: inWords.join('\n') };

    form.reset();
    setSending(true);
    setUnsent(undefined);
    try {
      const body = JSON.stringify({
        id: null,
        ...message,
        ...quote,
        [BOT_TRAP]: text(BOT_TRAP) || undefined,
      });
      // A visitor cannot look up what arrived, so a message that was changed after a lost answer is sent as a new one.
      await sendWithKey({ path: PUBLIC_CALLS.message, body }, (key) => post(body, key, language));
      enqueueSnackbar(texts.sent, { variant: 'success' });
    } catch (error) {
      for (const { name } of INPUTS) putBack(input(name), text(name));
      if (input('message')?.value !== text('message')) setUnsent(message.message);
      if (error instanceof ApiError) setProblems(error.fields);
      enqueueSnackbar(failureText(error, language), { variant: 'error' });
    } finally {
      setSending(false);
    }
  }

  const drawInput = ({ name, Control, ...hints }: (typeof INPUTS)[number]) => (
    <div key={name}>
      <label htmlFor={id + name}>{texts.labels[name]}</label>
      <Control
        {...hints}
        id={id + name}
        name={name}
        placeholder={texts.hints[name]}
        aria-invalid={name in problems}
        aria-describedby={`${id}${name}-problem`}
      />
      <p id={`${id}${name}-problem`}>{problems[name]}</p>
    </div>
  );

  // With this method, a submit that comes before the script does nothing, instead of reloading and losing the text.
  return (
    <form method="dialog" onSubmit={(event) => void submit(event)} noValidate className={styles.form}>
      {BASIC_INPUTS.map(drawInput)}
      <fieldset>
        <legend>
          {siteTexts(language).quote} <span>{texts.optional}</span>
        </legend>
        {QUOTE_INPUTS.map(drawInput)}
      </fieldset>
      <input name={BOT_TRAP} hidden tabIndex={-1} autoComplete="off" />
      <noscript>{texts.needsScript}</noscript>
      {/* A button that is really disabled would drop the keyboard's focus. */}
      <button type="submit" className="button" aria-disabled={isSending} onClick={ignoreSecondClick}>
        {isSending ? texts.sending : texts.send}
      </button>
      {unsent && (
        <figure role="alert" className={styles.unsent}>
          <figcaption>{texts.unsent}</figcaption>
          {unsent}
        </figure>
      )}
    </form>
  );
}

function post(body: string, key: KeyHeader, language: Language): Promise<Response> {
  const headers = { 'content-type': 'application/json', ...(isOwnApi && key) };
  return fetchApi(apiAddress(PUBLIC_CALLS.message, { lang: language === 'id' ? language : undefined }), {
    method: 'POST',
    headers,
    body,
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
}

/** Gives an input its text back, unless the visitor has typed something else there meanwhile. */
function putBack(input: HTMLInputElement | null, text: string): void {
  if (input && text.startsWith(input.value.trim())) input.value = text;
}

/** A quick answer comes between the halves of a double click, and the second would submit the emptied form. */
function ignoreSecondClick(event: MouseEvent): void {
  if (event.detail > 1) event.preventDefault();
}
