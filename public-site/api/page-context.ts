import { createContext } from 'react';
import type { CustomerLanguage } from '../../contract/label';

/** The id of the element in which the server hands its answers to the browser. */
export const ANSWERS_ID = 'answers';

export interface RawAnswer {
  status: number;
  body: unknown;
}

/** By path and query, without the API's base. */
export type Answers = Record<string, RawAnswer>;

export interface PageMeta {
  title: string;
  description?: string;
  /** The picture for a link's preview. */
  image?: string;
  /** Search engines should leave it out. */
  isPrivate?: boolean;
  status?: number;
  /** English unless given. */
  language?: CustomerLanguage;
}

/** How a page and the server that draws it talk to each other. In the browser there are only the answers. */
export const PageContext = createContext<{
  answers: Answers;
  onCall?(path: string): void;
  onMeta?(meta: PageMeta): void;
}>({ answers: {} });
