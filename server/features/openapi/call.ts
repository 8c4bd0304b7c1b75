import type { Schema } from './json-schema';

/** What is said of a route. Its path, its method and who may call it come from the route itself. */
export interface Call {
  summary: string;
  query?: Record<string, Schema>;
  /** JSON, or multipart if any property is a file. */
  body?: Schema;
  status?: number;
  /** The `data` of the envelope. */
  data?: Schema;
  /** The media types of an answer that is no envelope. */
  sends?: readonly string[];
}

/** By method and path, as `GET /port/show/:id`. */
export type Calls = Record<string, Call>;
