import Button from '@mui/material/Button';
import Stack from '@mui/material/Stack';
import { Link, useLocation } from 'react-router-dom';
import { isObject } from '../../../contract/envelope';
import { useI18n } from '../../providers/use-i18n';
import { FormElement } from './FormElement';
import { FormFields } from './FormFields';
import { LEAVE } from '../../ui/use-discard';
import type { RecordForm } from './use-record-form';

interface PageFormProps {
  form: RecordForm;
  cancelTo: string;
  saveLabel: string;
  autoFocus?: boolean;
}

/** A record's form on a page of its own. Leaving it with unsaved changes asks first. */
export function PageForm({ form, cancelTo, saveLabel, autoFocus }: PageFormProps) {
  const { t } = useI18n();
  // The list that led here says how it was filtered and paged, so that Cancel returns to the same rows.
  const state: unknown = useLocation().state;
  const search = isObject(state) && typeof state.listSearch === 'string' ? state.listSearch : '';

  return (
    <FormElement form={form} sx={{ pt: 1 }}>
      <FormFields form={form} autoFocus={autoFocus} />
      <Stack direction="row" sx={{ justifyContent: 'end', gap: 1, mt: 3 }}>
        <Button color="inherit" component={Link} to={cancelTo + search} state={LEAVE}>
          {t('cancel')}
        </Button>
        <Button type="submit" variant="contained" loading={form.isSaving} disabled={form.isHeld}>
          {saveLabel}
        </Button>
      </Stack>
    </FormElement>
  );
}
