import { useState } from 'react';
import { useApi, useI18n } from '../../providers';
import { RecordDialog } from '../../resource/form/RecordDialog';
import { BULK_FORMS, type BulkForm } from './bulk-forms';
import { thisMinute } from './this-minute';
import { useStatusQuestions } from './use-status-questions';

interface BulkDialogProps {
  form: BulkForm;
  ids: number[];
  title: string;
  onSaved?(): void;
  onClose(): void;
}

/** The modal that makes one change to many shipments. */
export function BulkDialog({ form, ids, title, onSaved, onClose }: BulkDialogProps) {
  const { timeZone } = useI18n();
  const api = useApi();
  const questions = useStatusQuestions();
  const [date] = useState(() => thisMinute(timeZone));
  const { call, resource } = BULK_FORMS[form];
  return (
    <RecordDialog
      title={title}
      resource={resource}
      initial={{ date }}
      questions={questions}
      submit={(body) => api.call(call, { body: { ...body, ids } }).then(() => onSaved?.())}
      onClose={onClose}
    />
  );
}
