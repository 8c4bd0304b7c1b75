import { useSnackbar } from 'notistack';
import type { SubmitEvent } from 'react';
import { useNavigate } from 'react-router-dom';
import { LIMITS } from '../../contract/limits';
import { PATHS, trackingPath } from '../../contract/paths';
import { Glyph } from '../layout/Glyph';
import { loadResultPage } from './result-code';
import styles from './TrackingBox.module.css';

const PROMPT = 'Invoice or BL Number';

export function TrackingBox({ number }: { number?: string }) {
  const navigate = useNavigate();
  const { enqueueSnackbar } = useSnackbar();

  function submit(event: SubmitEvent<HTMLFormElement>) {
    event.preventDefault();
    const form = event.currentTarget;
    const typed = String(new FormData(form).get('id')).trim();
    if (typed === '') enqueueSnackbar('Masukan Invoice atau BL Number', { variant: 'error' });
    else
      loadResultPage().then(
        () => navigate(trackingPath(typed)),
        () => form.submit(),
      );
  }

  return (
    <form role="search" action={PATHS.trackingResult} onSubmit={submit} className={styles.box}>
      <input
        key={number}
        name="id"
        defaultValue={number}
        placeholder={PROMPT}
        aria-label={PROMPT}
        maxLength={LIMITS.textLength}
        autoCapitalize="characters"
        autoCorrect="off"
        spellCheck={false}
        enterKeyHint="search"
      />
      <button type="submit" className="button">
        Track
        <Glyph name="arrow" />
      </button>
    </form>
  );
}
