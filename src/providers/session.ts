import type { ApiError } from '../../contract/api-error';
import type { Profile } from '../../contract/calls/accounts';
import type { Extension } from '../../contract/extensions';
import type { Row, Values } from '../../resources/define';

const TOKEN_KEY = 'token';

/** A form's values, and those that it started from. */
export type Draft = Record<'start' | 'values', Values>;

/** A save of the named resource, which a stock form sent and the server did not store. */
export type RefusedEdit = {
  userId?: number;
  name: string;
  data: Values;
  previousData?: Row;
  error: ApiError;
};

export type Session = ReturnType<typeof createSession>;

/** Who is signed in. A token in storage counts as signed in, until the server says otherwise. */
export function createSession(storage: Storage) {
  const listeners = new Set<() => void>();
  const refused = new Set<RefusedEdit>();
  const changed = () => listeners.forEach((listener) => listener());

  const session = {
    profile: undefined as Profile | undefined,
    /** Who was signed in last. An undoable save may be sent after their session has ended. */
    userId: undefined as number | undefined,
    /** How the last session ended. */
    ending: undefined as 'expired' | 'signed out' | undefined,
    /** What was typed into forms when a session expired. */
    rescued: new Map<string, Draft | undefined>(),
    token: () => storage.getItem(TOKEN_KEY),
    /** The form whose submit is under way. A write uses it to tell a second try from another record. */
    submittingForm: undefined as object | undefined,
    setSubmittingForm: (form?: object): void => void (session.submittingForm = form),
    hasExtension: (extension: Extension) => session.profile?.extensions.includes(extension) ?? false,

    begin(token: string) {
      storage.setItem(TOKEN_KEY, token);
      session.profile = session.ending = undefined;
      changed();
    },

    end(how: 'expired' | 'signed out') {
      if (session.token() === null) return;
      storage.removeItem(TOKEN_KEY);
      session.profile = undefined;
      session.ending = how;
      changed();
    },

    /** The oldest edit that waits for this user. */
    refusedEdit: (): RefusedEdit | undefined => [...refused].find(({ userId }) => userId === session.userId),
    keepRefused: (edit: RefusedEdit) => refused.add(edit) && changed(),
    dropRefused: (edit: RefusedEdit) => refused.delete(edit) && changed(),

    /** Whether the last session expired. It says so once. */
    takeExpiry(): boolean {
      if (session.ending !== 'expired') return false;
      session.ending = undefined;
      return true;
    },

    /** Also tells of a sign-in or sign-out in another tab. */
    subscribe(listener: () => void) {
      listeners.add(listener);
      window.addEventListener('storage', listener);
      return () => {
        listeners.delete(listener);
        window.removeEventListener('storage', listener);
      };
    },
  };
  return session;
}
