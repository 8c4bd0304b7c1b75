import { EMAIL } from '../../contract/links';

export interface Message {
  name: string;
  email: string;
  message: string;
}

type MessageProblems = Partial<Record<keyof Message, string>>;

/** What is wrong with a message whose texts have been trimmed. */
export function problemsOf({ name, email, message }: Message): MessageProblems {
  return {
    ...(name === '' && { name: 'Name is required' }),
    ...(!EMAIL.test(email) && {
      email: email === '' ? 'Email is required' : 'Invalid email format',
    }),
    ...(message === '' && { message: 'Message is required' }),
  };
}
