import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { useEffect, useEffectEvent } from 'react';
import { Link, useBlocker } from 'react-router-dom';
import { isObject } from '../../../contract/envelope';
import { PATHS } from '../../../contract/paths';
import { useWords } from '../../providers/use-words';
import { FormElement } from './FormElement';
import { FormFields } from './FormFields';
import { useDiscard } from './use-discard';
import type { RecordForm } from './use-record-form';

/** The state of a navigation that may leave a form without asking. */
export const LEAVE = { leave: true };

interface PageFormProps {
  form: RecordForm;
  cancelTo: string;
  saveLabel: string;
  autoFocus?: boolean;
}

/** A record's form on a page of its own. Leaving it with unsaved changes asks first. */
export function PageForm({ form, cancelTo, saveLabel, autoFocus }: PageFormProps) {
  const { t } = useWords();
  const mayDiscard = useDiscard(form.isDirty);
  const blocker = useBlocker(
    ({ currentLocation, nextLocation: { pathname, state } }) =>
      form.isDirty &&
      pathname !== currentLocation.pathname &&
      pathname !== PATHS.login &&
      !(isObject(state) && state.leave),
  );
  const ask = useEffectEvent(async () => ((await mayDiscard()) ? blocker.proceed?.() : blocker.reset?.()));
  useEffect(() => {
    if (blocker.state === 'blocked') void ask();
  }, [blocker.state]);

  return (
    <FormElement form={form} sx={{ pt: 1 }}>
      <FormFields form={form} autoFocus={autoFocus} />
      <Stack direction="row" sx={{ justifyContent: 'end', gap: 1, mt: 3 }}>
        <Button color="inherit" component={Link} to={cancelTo} state={LEAVE}>
          {t('cancel')}
        </Button>
        <Button type="submit" variant="contained" loading={form.isSaving} disabled={form.isHeld}>
          {saveLabel}
        </Button>
      </Stack>
    </FormElement>
  );
}
