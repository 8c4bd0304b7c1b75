export type MailState = 'waiting' | 'sending' | 'sent' | 'failed' | 'dropped';

/** A mail about a record, as staff see it. */
export interface MailEntry {
  id: number;
  address: string;
  state: MailState;
  subject: string | null;
  body: string | null;
  /** When it was sent, or given up; or when it is next tried. */
  at: string;
  /** Why the last try failed, or why it was dropped. */
  error: string | null;
}
