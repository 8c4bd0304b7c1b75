import { ApiError } from './api-error';

/** Fetches, and turns every failure into an `ApiError`. */
export async function fetchApi(address: string, init?: RequestInit): Promise<Response> {
  const response = await fetch(address, init).catch(noAnswer);
  if (response.ok) return response;
  throw new ApiError(response.status, await response.json().catch(() => undefined), response.statusText);
}

/** The JSON of an answer. One that breaks off half way counts as none. */
export function jsonOf(response: Response): Promise<unknown> {
  return response.json().catch(noAnswer);
}

function noAnswer(error: unknown): never {
  throw new ApiError(0, undefined, error instanceof Error ? error.message : undefined);
}
