import { Button } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import { isObject } from '../../../contract/envelope';
import { useI18n } from '../../providers';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { SaveBar } from '../../ui/SaveBar';
import { LEAVE } from '../../ui/use-discard';
import { FormFields } from './FormFields';
import { RecordForm } from './RecordForm';
import { useRecordForm, type RecordFormOptions } from './use-record-form';

/** A record's form on a page of its own. Leaving it with unsaved changes asks first. */
export function PageForm({ cancelTo, ...options }: RecordFormOptions & { cancelTo: string }) {
  const { t } = useI18n();
  const state = useRecordForm(options);
  // The list that led here says how it was filtered and paged, so that Cancel returns to the same rows.
  const from: unknown = useLocation().state;
  const search = isObject(from) && typeof from.listSearch === 'string' ? from.listSearch : '';

  return (
    <RecordForm state={state} sx={{ pt: 1 }}>
      <FormFields state={state} autoFocus={!options.record} />
      <SaveBar isDirty={state.isDirty}>
        <Button color="inherit" component={Link} to={cancelTo + search} state={LEAVE}>
          {t('cancel')}
        </Button>
        <SubmitButton disabled={state.isBlocked}>{t(options.record ? 'savePage' : 'save')}</SubmitButton>
      </SaveBar>
    </RecordForm>
  );
}
