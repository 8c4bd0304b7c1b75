import { createContext } from 'react';

/** What an input may know of its form, beyond react-admin's own contexts. */
export const FormContext = createContext<{
  /** Keeps the form from being saved, until the function that it returns is called. */
  blockSubmit?(): () => void;
  /** For a select, by its field's name: the parent whose children it offers first. */
  preferred?: Record<string, number | undefined>;
  /** Visitors see some of the form's fields, so the others are marked. */
  marksPrivate?: boolean;
  /** The date pickers' code is not wanted yet. */
  defersPickers?: boolean;
}>({});
