import { useState } from 'react';
import { expectedAfter } from '../../../contract/expected-status';
import { parseInstant } from '../../../contract/instant';
import type { Values } from '../../../resources/define';
import { onOrOff } from '../../../resources/define/fields/toggle';
import { useApi, useI18n } from '../../providers';
import { RecordDialog } from '../../resource/form/RecordDialog';
import { BULK_FORMS, type BulkForm } from './bulk-forms';
import { thisMinute } from './this-minute';
import { useHoldQuestion } from './use-hold-question';
import { useStatusQuestions } from './use-status-questions';
import { useWhatsAppList } from './use-whatsapp-list';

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
  const openWhatsAppList = useWhatsAppList();

  async function submit(values: Values) {
    const saved = await api.call(call, { body: { ...values, ids, only_open: onlyOpen ? 1 : undefined } });
    const isExpected = Number(parseInstant(String(values.date), timeZone)) > expectedAfter(Date.now());
    const news = form === 'moveEta' ? 'eta' : form === 'addStatus' && !isExpected && 'status';
    if (news && onOrOff(values.notify) !== 0 && saved.ids.length > 0) openWhatsAppList?.(saved.ids, news);
    onSaved?.();
  }
  return (
    <RecordDialog
      title={title}
      resource={resource}
      initial={{ date }}
      questions={async (values, changes) => [
        ...(await statusQuestions(values, changes)),
        ...holdQuestion(values),
      ]}
      submit={submit}
      onClose={onClose}
    />
  );
}
