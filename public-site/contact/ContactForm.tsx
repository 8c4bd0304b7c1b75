import { useSnackbar } from 'notistack';
import { useId, useState, type SubmitEvent } from 'react';
import { apiAddress } from '../../contract/api-address';
import { ApiError } from '../../contract/api-error';
import { fetchApi } from '../../contract/fetch-api';
import { PUBLIC_CALLS } from '../../contract/public-calls';
import { failureText } from '../api/failure-text';
import styles from './ContactPage.module.css';
import { problemsOf, type Message, type MessageProblems } from './message-problems';

const EMPTY: Message = { name: '', email: '', message: '' };
const INPUTS = [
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

export function ContactForm() {
  const id = useId();
  const { enqueueSnackbar } = useSnackbar();
  const [typed, setTyped] = useState(EMPTY);
  const [problems, setProblems] = useState<MessageProblems>({});

  async function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const message = { name: typed.name.trim(), email: typed.email.trim(), message: typed.message.trim() };
    const found = problemsOf(message);
    setProblems(found);
    const [firstWrong] = Object.keys(found);
    if (firstWrong) return event.currentTarget.querySelector<HTMLElement>(`[name=${firstWrong}]`)?.focus();

    setTyped(EMPTY);
    try {
      const headers = { 'content-type': 'application/json' };
      await fetchApi(apiAddress(PUBLIC_CALLS.message), {
        method: 'POST',
        headers,
        body: JSON.stringify({ id: null, ...message }),
      });
      enqueueSnackbar('Message sent successfully', { variant: 'success' });
    } catch (error) {
      setTyped(typed);
      if (error instanceof ApiError) setProblems(error.fields);
      enqueueSnackbar(failureText(error), { variant: 'error' });
    }
  }

  return (
    <form onSubmit={(event) => void submit(event)} noValidate className={styles.form}>
      {INPUTS.map(({ name, label, Control, ...hints }) => (
        <div key={name}>
          <label htmlFor={id + name}>{label}</label>
          <Control
            {...hints}
            id={id + name}
            name={name}
            value={typed[name]}
            onChange={(event) => setTyped({ ...typed, [name]: event.target.value })}
            aria-invalid={name in problems}
            aria-describedby={`${id}${name}-problem`}
          />
          <p id={`${id}${name}-problem`}>{problems[name]}</p>
        </div>
      ))}
      <button type="submit" className="button">
        Send message
      </button>
    </form>
  );
}
