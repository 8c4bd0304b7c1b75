import { useSearchParams } from 'react-router-dom';
import { withQuery } from '../../contract/api-address';
import { PATHS } from '../../contract/paths';
import { useAskedLanguage } from '../layout/language';

/** What the address of a customer's page asks for. The call takes the same parameters. */
export function useListAddress() {
  const [given] = useSearchParams();
  const page = given.get('current_page') ?? '';
  const query = {
    key: given.get('key') ?? '',
    search: given.get('search')?.trim() || undefined,
    closed: given.get('closed') === '1' ? 1 : undefined,
    current_page: /^[1-9]\d{0,5}$/.test(page) ? Number(page) : undefined,
    lang: useAskedLanguage(),
  };
  /** Any change but that of the page goes back to the first. */
  const pathWith = (changes: Partial<typeof query>) =>
    withQuery(PATHS.customer, { ...query, current_page: undefined, ...changes });
  return { query, pathWith };
}
