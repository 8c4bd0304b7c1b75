import { useSnackbar } from 'notistack';
import { useId, useState, type MouseEvent, type SubmitEvent } from 'react';
import { apiAddress } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { fetchApi } from '../../contract/fetch-api';
import { createKeyedSender, type KeyHeader } from '../../contract/idempotency-keys';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { BOT_TRAP } from '../../contract/site-content';
import { failureText } from '../api/failure-text';
import styles from './ContactPage.module.css';
import { problemsOf, type Message } from './message-problems';

const PATIENCE_MS = 30_000;

const BASIC_INPUTS = [
  { name: 'name', label: 'Name', Control: 'input', autoComplete: 'name' },
  {
    name: 'email',
    label: 'Email',
    Control: 'input',
    autoComplete: 'email',
    inputMode: 'email',
    autoCapitalize: 'none',
  },
  { name: 'message', label: 'Message', Control: 'textarea' },
] as const;

const QUOTE_INPUTS = [
  { name: 'phone', label: 'Phone or WhatsApp', Control: 'input', type: 'tel', autoComplete: 'tel' },
  { name: 'cargo', label: 'Cargo', Control: 'input', placeholder: 'Goods, weight, size' },
  { name: 'origin', label: 'Origin', Control: 'input', placeholder: 'City or port' },
  { name: 'destination', label: 'Destination', Control: 'input', placeholder: 'City or port' },
] as const;

const INPUTS = [...BASIC_INPUTS, ...QUOTE_INPUTS];

/** An API on another origin may have only the basic calls, and a visitor has no profile that would tell. */
const isOwnApi = apiAddress('').startsWith('/');

/** The inputs hold their own text, so what is typed before the script arrives counts too. */
export function ContactForm() {
  const id = useId();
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
    const message: Message = { name: text('name'), email: text('email'), message: text('message') };
    const found = problemsOf(message);
    setProblems(found);
    const [firstWrong] = Object.keys(found);
    if (firstWrong) return input(firstWrong)?.focus();

    const details = QUOTE_INPUTS.map((each) => ({ ...each, value: text(each.name) })).filter(
      ({ value }) => value,
    );
    const quote = isOwnApi
      ? Object.fromEntries(details.map(({ name, value }) => [name, value]))
      : { message: [message.message, ...details.map(({ label, value }) => `${label}: ${value}`)].join('\n') };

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
      await sendWithKey({ path: PUBLIC_CALLS.message, body }, (key) => post(body, key));
      enqueueSnackbar('Message sent successfully', { variant: 'success' });
    } catch (error) {
      for (const { name } of INPUTS) putBack(input(name), text(name));
      if (input('message')?.value !== message.message) setUnsent(message.message);
      if (error instanceof ApiError) setProblems(error.fields);
      enqueueSnackbar(failureText(error), { variant: 'error' });
    } finally {
      setSending(false);
    }
  }

  const drawInput = ({ name, label, Control, ...hints }: (typeof INPUTS)[number]) => (
    <div key={name}>
      <label htmlFor={id + name}>{label}</label>
      <Control
        {...hints}
        id={id + name}
        name={name}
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
          Ask for a quote <span>(optional)</span>
        </legend>
        {QUOTE_INPUTS.map(drawInput)}
      </fieldset>
      <input name={BOT_TRAP} hidden tabIndex={-1} autoComplete="off" />
      <noscript>Sending a message needs JavaScript.</noscript>
      {/* A button that is really disabled would drop the keyboard's focus. */}
      <button type="submit" className="button" aria-disabled={isSending} onClick={ignoreSecondClick}>
        {isSending ? 'Sending…' : 'Send message'}
      </button>
      {unsent && (
        <figure role="alert" className={styles.unsent}>
          <figcaption>This earlier message was not sent:</figcaption>
          {unsent}
        </figure>
      )}
    </form>
  );
}

function post(body: string, key: KeyHeader): Promise<Response> {
  const headers = { 'content-type': 'application/json', ...(isOwnApi && key) };
  return fetchApi(apiAddress(PUBLIC_CALLS.message), {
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
