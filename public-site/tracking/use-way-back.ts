import { useLocation } from 'react-router-dom';
import { isObject } from '../../contract/envelope';
import { useAskedLanguage } from '../layout/language';

/**
 * The address of the customer's page that led here, in the language that is shown now. It is in the browser's history
 * alone, so a link that is passed on lacks it.
 */
export function useWayBack(): { to: string; isPreviousPage: boolean } | undefined {
  const state: unknown = useLocation().state;
  const language = useAskedLanguage();
  if (!isObject(state) || typeof state.customerPage !== 'string') return undefined;
  if (!language || language === state.language) return { to: state.customerPage, isPreviousPage: true };

  const [path, search] = state.customerPage.split('?');
  const query = new URLSearchParams(search);
  query.set('lang', language);
  return { to: `${path}?${query}`, isPreviousPage: false };
}
