import { ApiError } from '../../contract/api-error';
import type { CustomerLanguage } from '../../contract/label';

const UNREACHABLE = {
  en: 'The server cannot be reached. Check your connection and try again.',
  id: 'Server tidak dapat dihubungi. Periksa koneksi Anda, lalu coba lagi.',
};

export function failureText(error: unknown, language?: CustomerLanguage): string {
  const wasAnswered = error instanceof ApiError && error.status !== 0;
  return wasAnswered ? error.message : UNREACHABLE[language ?? 'en'];
}
