import { ApiError } from '../../contract/api-error';

export function failureText(error: unknown): string {
  const wasAnswered = error instanceof ApiError && error.status !== 0;
  return wasAnswered ? error.message : 'The server cannot be reached. Check your connection and try again.';
}
