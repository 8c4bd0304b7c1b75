import type { ReactNode } from 'react';
import { RecordContextProvider } from 'react-admin';
import type { Row } from '../../../resources/define';
import { sendsMail } from '../../../resources/define/resource';
import { useI18n, useProfile } from '../../providers';
import { Modal, ModalContent, useIsPhone } from '../../ui';
import { SubmitButton } from '../../ui/form/SubmitButton';
import { useDiscardQuestion } from '../../ui/use-discard';
import { Slot, useCustom } from '../custom';
import { HistoryButton } from '../history/HistoryButton';
import { FormFields, isLarge } from './FormFields';
import { MailList } from './MailList';
import { RecordForm } from './RecordForm';
import { useRecordForm, type RecordFormOptions } from './use-record-form';

interface RecordDialogProps extends Omit<RecordFormOptions, 'onSaved'> {
  title?: string;
  /** Stands above the inputs, inside the form. */
  intro?: ReactNode;
  /** With the row if it was saved. */
  onClose(row?: Row): void;
}

/** The modal form of any resource. It lives only while it is open, so nothing of one record reaches the next. */
export function RecordDialog({ title, intro, onClose, ...options }: RecordDialogProps) {
  const { resource, record } = options;
  const { t, label } = useI18n();
  const state = useRecordForm({ ...options, onSaved: onClose });
  const footer = useCustom(resource.name)?.formFooter;
  const isPhone = useIsPhone();
  // A refused edit opens unasked, and must not catch what is being typed elsewhere. A keyboard would cover the intro.
  const autoFocus = !options.refused && !(intro && isPhone);
  const confirmDiscard = useDiscardQuestion();
  const hasMail = useProfile().hasExtension('mail') && !resource.parent && sendsMail(resource);

  const history = record && <HistoryButton resource={resource} id={record.id} />;
  const save = <SubmitButton disabled={state.isBlocked}>{t('save')}</SubmitButton>;

  return (
    <Modal
      title={title ?? t(record ? 'editTitle' : 'addTitle', { name: label(resource.formTitle) })}
      maxWidth={isLarge(state) ? 'md' : 'sm'}
      fillsPhone={state.inputs.length > 3}
      isBusy={state.isSubmitting}
      onClose={async () => (!state.isDirty || (await confirmDiscard())) && onClose()}
    >
      <RecordForm state={state} sx={{ display: 'flex', flexDirection: 'column', flex: 1, minHeight: 0 }}>
        <ModalContent
          aside={history}
          onCancel={() => state.isSubmitting || onClose()}
          actions={save}
          sx={{ py: 3 }}
        >
          {intro}
          <FormFields state={state} autoFocus={autoFocus} />
          <RecordContextProvider value={record}>{record && <Slot content={footer} />}</RecordContextProvider>
          {hasMail && record && <MailList resource={resource} id={record.id} />}
        </ModalContent>
      </RecordForm>
    </Modal>
  );
}
