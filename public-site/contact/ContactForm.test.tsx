import { cleanup, fireEvent, render, screen, waitFor } from '@testing-library/react';
import { SnackbarProvider } from 'notistack';
import { afterEach, expect, test, vi } from 'vitest';
import { ContactForm } from './ContactForm';

afterEach(() => {
  cleanup();
  vi.unstubAllGlobals();
});

/** Fills and submits the form. The answer is held back until the test gives it. */
function submit(values) {
  let answer;
  const fetch = vi.fn(() => new Promise((resolve) => (answer = resolve)));
  vi.stubGlobal('fetch', fetch);
  render(<ContactForm />, { wrapper: SnackbarProvider });
  for (const [label, value] of Object.entries(values))
    fireEvent.change(screen.getByLabelText(label), { target: { value } });
  fireEvent.click(screen.getByRole('button'));
  return { fetch, answer: (status, body) => answer(Response.json(body, { status })) };
}

const valid = { Name: ' Toko Makmur ', Email: 'toko@example.com', Message: 'A quote, please.' };

test.each([
  [{ Name: '  ' }, 'Name', 'Name is required'],
  [{ Email: '' }, 'Email', 'Email is required'],
  [{ Email: 'toko@example' }, 'Email', 'Invalid email format'],
  [{ Email: 'toko makmur@example.com' }, 'Email', 'Invalid email format'],
  [{ Message: '\n' }, 'Message', 'Message is required'],
])('%j is not sent, and its input gets the error and the focus', (values, label, description) => {
  const { fetch } = submit({ ...valid, ...values });
  expect(screen.getByRole('textbox', { name: label, description })).toBe(document.activeElement);
  expect(fetch).not.toHaveBeenCalled();
});

test('the form empties as the message leaves, and gets its text back if sending fails', async () => {
  const { answer } = submit(valid);
  expect(screen.getByLabelText('Message').value).toBe('');
  answer(429, { message: 'Too many messages.', data: null });
  await screen.findByText('Too many messages.');
  await waitFor(() => expect(screen.getByLabelText('Message').value).toBe(valid.Message));
});

test('while it sends the button says so, and no further click sends or complains', async () => {
  const { fetch, answer } = submit(valid);
  fireEvent.click(screen.getByRole('button', { name: 'Sending…' }));
  answer(201, { message: 'Stored', data: null });
  fireEvent.click(await screen.findByRole('button', { name: 'Send message' }), { detail: 2 });
  expect(fetch).toHaveBeenCalledOnce();
  expect(screen.queryByText(/is required/)).toBeNull();
});

test.each([
  ['the same again', valid.Message, valid.Message, null],
  ['half of it again', 'A quo', valid.Message, null],
  ['something else', 'Another thing.', 'Another thing.', expect.stringContaining(valid.Message)],
])(
  'a late failure, after the visitor has typed %s, doubles nothing and loses nothing',
  async (_case, typed, kept, alert) => {
    const { answer } = submit(valid);
    fireEvent.change(screen.getByLabelText('Name'), { target: { value: 'Toko Makmur' } });
    fireEvent.change(screen.getByLabelText('Message'), { target: { value: typed } });
    answer(503, { message: 'Down.', data: null });
    await screen.findByRole('button', { name: 'Send message' });
    expect(['Name', 'Email', 'Message'].map((label) => screen.getByLabelText(label).value)).toEqual([
      'Toko Makmur',
      valid.Email,
      kept,
    ]);
    expect(document.querySelector('form [role=alert]')?.textContent ?? null).toEqual(alert);
  },
);
