import { Button } from '@mui/material';
import { Link, useLocation } from 'react-router-dom';
import { useI18n } from '../../providers';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { SaveBar } from '../../ui/SaveBar';
import { LEAVE } from '../../ui/use-discard';
import { listSearchIn } from '../paths';
import { FormFields } from './FormFields';
import { RecordForm } from './RecordForm';
import { useRecordForm, type RecordFormOptions } from './use-record-form';

/** A record's form on a page of its own. Leaving it with unsaved changes asks first. */
export function PageForm({ cancelTo, ...options }: RecordFormOptions & { cancelTo: string }) {
  const { t } = useI18n();
  const state = useRecordForm(options);
  const search = listSearchIn(useLocation().state);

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
