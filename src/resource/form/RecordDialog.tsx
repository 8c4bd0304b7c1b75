import Box from '@mui/material/Box';
import Button from '@mui/material/Button';
import Dialog from '@mui/material/Dialog';
import DialogActions from '@mui/material/DialogActions';
import DialogContent from '@mui/material/DialogContent';
import DialogTitle from '@mui/material/DialogTitle';
import useMediaQuery from '@mui/material/useMediaQuery';
import type { ComponentType } from 'react';
import type { Row } from '../../../resources/define/row';
import { DialogCloser } from '../../ui/DialogCloser';
import { unlessSecondClick } from '../../ui/second-click';
import { PHONE } from '../../app/theme';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { HistoryButton } from '../history/HistoryButton';
import { FormElement } from './FormElement';
import { FormFields, isLarge } from './FormFields';
import { MailList } from './MailList';
import { useDiscardQuestion } from '../../ui/use-discard';
import { useRecordForm, type RecordFormOptions } from './use-record-form';

export interface RecordDialogProps extends Omit<RecordFormOptions, 'onSaved'> {
  title?: string;
  /** More about the record that is being edited. */
  BelowForm?: ComponentType<{ record: Row }>;
  /** With the row if it was saved. */
  onClose(row?: Row): void;
}

/** The modal form of any resource. It lives only while it is open, so nothing of one record reaches the next. */
export function RecordDialog({ title, BelowForm, onClose, ...options }: RecordDialogProps) {
  const { t, label } = useI18n();
  const form = useRecordForm({ ...options, onSaved: onClose });
  const { resource, record } = options;
  const hasMail =
    useProfile().hasExtension('mail') &&
    !resource.parent &&
    Object.values(resource.instructions ?? {}).some(({ mails }) => mails);
  const confirmDiscard = useDiscardQuestion();
  const isPhone = useMediaQuery(PHONE, { noSsr: true });

  async function closeIfSafe() {
    if (!form.isSaving && (!form.isDirty || (await confirmDiscard()))) onClose();
  }

  return (
    <Dialog
      open
      onClose={unlessSecondClick(() => void closeIfSafe())}
      fullWidth
      fullScreen={isPhone && form.inputs.length > 3}
      maxWidth={isLarge(form) ? 'md' : 'sm'}
    >
      <FormElement form={form} sx={{ display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 }}>
        <DialogTitle variant="h2" sx={{ pr: 7 }}>
          {title ?? t(record ? 'editTitle' : 'addTitle', { name: label(resource.formTitle) })}
        </DialogTitle>
        <DialogContent dividers sx={{ py: 3 }}>
          <FormFields form={form} autoFocus />
          {BelowForm && record && <BelowForm record={record} />}
          {hasMail && record && <MailList resource={resource} id={record.id} />}
        </DialogContent>
        <DialogActions sx={{ px: 3, py: 2 }}>
          <Box sx={{ flex: 1, ml: -1 }}>{record && <HistoryButton resource={resource} id={record.id} />}</Box>
          <Button color="inherit" onClick={() => onClose()} disabled={form.isSaving}>
            {t('cancel')}
          </Button>
          <Button type="submit" variant="contained" loading={form.isSaving} disabled={form.isHeld}>
            {t('save')}
          </Button>
        </DialogActions>
        <DialogCloser onClick={() => void closeIfSafe()} disabled={form.isSaving} />
      </FormElement>
    </Dialog>
  );
}
