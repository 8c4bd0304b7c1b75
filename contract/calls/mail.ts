import { z } from 'zod';
import { instant, textOrNull } from './answers';
import type { Calls } from './call';
import { textParameter } from './inputs';

const mailEntry = z.object({
  id: z.int(),
  address: z.string(),
  state: z.enum(['waiting', 'sending', 'sent', 'failed', 'dropped']),
  subject: textOrNull,
  body: textOrNull,
  at: instant.describe('When it was sent or given up, or when it is next tried'),
  error: textOrNull.describe('Why the last try failed, or why it was dropped'),
});

export type MailEntry = z.infer<typeof mailEntry>;
export type MailState = MailEntry['state'];

/** A resource has this if its saves can send mail. */
export const mailCalls = {
  'GET {resource}/mail/:id': {
    summary: 'The mail about one record',
    access: { can: ['view', 'update'] },
    answer: z.array(mailEntry),
  },
} as const satisfies Calls;

/** Opening the link only asks, because mail scanners open every link. Its form, or a mail program's button, posts. */
export const unsubscribeCalls = {
  'GET public/unsubscribe': {
    summary: 'The page that a mail links to',
    access: 'public',
    query: z.object({ key: textParameter }),
    sends: ['text/html'],
  },
  'POST public/unsubscribe': {
    summary: 'Get no more mail, or with undo, get it again',
    access: 'public',
    query: z.object({ key: textParameter, undo: z.string().optional() }),
    acceptsForm: true,
    sends: ['text/html'],
  },
} as const satisfies Calls;
