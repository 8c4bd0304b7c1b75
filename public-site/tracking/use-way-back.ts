import { useLocation } from 'react-router-dom';
import { isObject } from '../../contract/envelope';

/** The address of the customer's page that led here. It is in the browser's history alone, so a link that is passed on lacks it. */
export function useWayBack(): string | undefined {
  const state: unknown = useLocation().state;
  return isObject(state) && typeof state.customerPage === 'string' ? state.customerPage : undefined;
}
