import type { Language } from '../../contract/label';
import { EMAIL } from '../../contract/links';
import { contactTexts } from '../../i18n/contact';

export interface Message {
  name: string;
  email: string;
  message: string;
}

type MessageProblems = Partial<Record<keyof Message, string>>;

/** What is wrong with a message whose texts have been trimmed. */
export function problemsOf({ name, email, message }: Message, language: Language): MessageProblems {
  const texts = contactTexts(language);
  return {
    ...(name === '' && { name: texts.noName }),
    ...(!EMAIL.test(email) && {
      email: email === '' ? texts.noEmail : texts.badEmail,
    }),
    ...(message === '' && { message: texts.noMessage }),
  };
}
