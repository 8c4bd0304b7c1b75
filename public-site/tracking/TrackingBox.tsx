import { useSnackbar } from 'notistack';
import type { SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '../../contract/limits';
import { PATHS, trackingPath } from '../../contract/paths';
import { siteTexts } from '../../i18n/site';
import { Glyph } from '../layout/Glyph';
import { useLanguage, useOnwardLanguage } from '../layout/language';
import { loadResultPage } from './result-code';
import styles from './TrackingBox.module.css';

export function TrackingBox({ number }: { number?: string }) {
  const navigate = useNavigate();
  const { enqueueSnackbar } = useSnackbar();
  const texts = siteTexts(useLanguage());
  const lang = useOnwardLanguage();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = String(new FormData(form).get('id')).trim();
    if (typed === '') enqueueSnackbar('Masukan Invoice atau BL Number', { variant: 'error' });
    else
      loadResultPage().then(
        () => navigate(trackingPath(typed, undefined, lang)),
        () => form.submit(),
      );
  }

  return (
    <form role="search" action={PATHS.trackingResult} onSubmit={submit} className={styles.box}>
      <input
        key={number}
        name="id"
        defaultValue={number}
        placeholder={texts.prompt}
        aria-label={texts.prompt}
        maxLength={LIMITS.textLength}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="search"
      />
      {lang && <input type="hidden" name="lang" value={lang} />}
      <button type="submit" className="button">
        {texts.track}
        <Glyph name="arrow" />
      </button>
    </form>
  );
}
