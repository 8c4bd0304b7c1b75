import { z } from 'zod';
import { STRING } from '../json-schema';
import { instant, textOrNull } from './answers';
import type { Calls } from './call';
import { checkedLater, textParameter } from './inputs';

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

/** A resource has this if mail is sent about its records. */
export const mailCalls = {
  'GET {resource}/mail/:id': {
    summary: 'The mail about one record',
    access: { can: ['view', 'update'] },
    answer: z.array(mailEntry),
  },
  'POST {resource}/resend_mail/:id': {
    summary: 'Send a mail that failed or is waiting to be tried again. The id is that of the mail',
    access: { can: ['update'] },
    answer: z.null(),
  },
} as const satisfies Calls;

export const mailServerCalls = {
  'GET dashboard/mail': {
    summary: 'Whether mail is getting out',
    access: 'administrators',
    answer: z.object({
      held_up: z.int().describe('How many mails have been tried, and wait to be tried again'),
      given_up: z.int().describe('How many of the last week were given up after all their tries'),
      error: textOrNull,
    }),
  },
  'POST mail/test': {
    summary: 'Send a test mail now. If the mail server does not take it, the answer is 502 with its reason',
    access: 'administrators',
    body: z.object({ address: checkedLater<string>(STRING) }),
    answer: z.null(),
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
