import { useState } from 'react';
import { useApi, useI18n } from '../../providers';
import { RecordDialog } from '../../resource/form/RecordDialog';
import { BULK_FORMS, type BulkForm } from './bulk-forms';
import { thisMinute } from './this-minute';
import { useHoldQuestion } from './use-hold-question';
import { useStatusQuestions } from './use-status-questions';

interface BulkDialogProps {
  form: BulkForm;
  ids: number[];
  title: string;
  /** A status or an ETA leaves out the shipments that are closed by the time that it is saved. */
  onlyOpen?: boolean;
  onSaved?(): void;
  onClose(): void;
}

/** The modal that makes one change to many shipments. */
export function BulkDialog({ form, ids, title, onlyOpen, onSaved, onClose }: BulkDialogProps) {
  const { timeZone } = useI18n();
  const api = useApi();
  const statusQuestions = useStatusQuestions();
  const holdQuestion = useHoldQuestion(ids, form === 'addStatus');
  const [date] = useState(() => thisMinute(timeZone));
  const { call, resource } = BULK_FORMS[form];
  return (
    <RecordDialog
      title={title}
      resource={resource}
      initial={{ date }}
      questions={async (values, changes) => [
        ...(await statusQuestions(values, changes)),
        ...holdQuestion(values),
      ]}
      submit={(body) =>
        api
          .call(call, { body: { ...body, ids, only_open: onlyOpen ? 1 : undefined } })
          .then(() => onSaved?.())
      }
      onClose={onClose}
    />
  );
}
