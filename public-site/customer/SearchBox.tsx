import type { SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '../../contract/limits';
import { PATHS } from '../../contract/paths';
import { customerTexts } from '../../i18n/customer-page';
import { useLanguage } from '../layout/language';
import styles from '../tracking/TrackingBox.module.css';
import { useListAddress } from './use-list-address';

/** Searches all of the customer's shipments, whichever list is open. It works without JavaScript too. */
export function SearchBox() {
  const texts = customerTexts(useLanguage());
  const { query, pathWith } = useListAddress();
  const navigate = useNavigate();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const search = String(new FormData(event.currentTarget).get('search')).trim() || undefined;
    void navigate(pathWith({ search, closed: undefined }));
  }

  return (
    <form role="search" action={PATHS.customer} onSubmit={submit} className={styles.box}>
      <input
        key={query.search}
        type="search"
        name="search"
        defaultValue={query.search}
        placeholder={texts.prompt}
        aria-label={`${texts.search}: ${texts.prompt}`}
        maxLength={LIMITS.textLength}
        autoCorrect="off"
        spellCheck={false}
      />
      <input type="hidden" name="key" value={query.key} />
      {query.lang && <input type="hidden" name="lang" value={query.lang} />}
      <button type="submit" className="button">
        {texts.search}
      </button>
    </form>
  );
}
