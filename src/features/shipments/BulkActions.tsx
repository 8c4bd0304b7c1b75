import { mdiCalendarArrowRight, mdiEarth, mdiFlagPlusOutline } from '@mdi/js';
import Button from '@mui/material/Button';
import { useState } from 'react';
import type { CallName } from '../../../contract/calls';
import { ADMIN_TEXTS, type TextKey } from '../../../i18n/admin';
import type { Field, Fields } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Row } from '../../../resources/define/row';
import { INSTRUCTIONS } from '../../../resources/transactions/parts/additions';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { Icon } from '../../ui/Icon';
import { MenuButton } from '../../ui/MenuButton';
import { useApi, useReload } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useToast } from '../../providers/use-toast';
import { useI18n } from '../../providers/use-i18n';
import { RecordDialog } from '../../resource/form/RecordDialog';
import { thisMinute } from './this-minute';
import { useStatusQuestions } from './use-status-questions';

const optional = (field: Field): Field => ({
  ...field,
  required: false,
  section: undefined,
  help: ADMIN_TEXTS.onlyIfChanged,
});
const always = (fields: Fields): Fields =>
  Object.fromEntries(Object.entries(fields).map(([name, field]) => [name, { ...field, when: undefined }]));

const { eta, etd, vessel, voyage } = transaction.fields;
const { eta_reason, eta_is_correction, notify } = INSTRUCTIONS;
// Each shipment is delivered to its own address, and has its own evidence.
const { date, shippment_status_id, shippment_detail_id, port_id, remark } = transactionStatus.fields;

interface BulkForm {
  call: Extract<CallName, `POST transaction/bulk_${string}`>;
  title: TextKey;
  icon: string;
  resource: Resource;
}

const FORMS: BulkForm[] = [
  {
    call: 'POST transaction/bulk_status',
    title: 'addStatus',
    icon: mdiFlagPlusOutline,
    resource: {
      ...transactionStatus,
      fields: { date, shippment_status_id, shippment_detail_id, port_id, remark },
    },
  },
  {
    call: 'POST transaction/bulk_eta',
    title: 'moveEta',
    icon: mdiCalendarArrowRight,
    resource: {
      ...transaction,
      fields: { eta, etd: optional(etd), vessel: optional(vessel), voyage: optional(voyage) },
      instructions: always({ eta_reason, eta_is_correction, notify }),
    },
  },
];

/** One change for all the selected shipments. */
export function BulkActions({ rows }: { rows: readonly Row[] }) {
  const { t } = useI18n();
  const { hasExtension, can, time_zone } = useProfile();
  const api = useApi();
  const toast = useToast();
  const reload = useReload();
  const questions = useStatusQuestions();
  // The ids are kept, since the rows may leave the list while the form is open.
  const [open, setOpen] = useState<BulkForm & { ids: number[]; initial: Values }>();
  if (!hasExtension('bulk') || !can('update', transaction)) return null;

  const ids = rows.map(({ id }) => id);
  const publishing = (publish: 0 | 1) => ({
    label: t(publish ? 'publishAll' : 'unpublishAll'),
    onClick: () =>
      void api
        .call('POST transaction/bulk_publish', { body: { ids, publish } })
        .then(() => toast.success('saved'), toast.failure)
        .then(reload),
  });

  return (
    <>
      {ids.length > 0 && (
        <>
          {FORMS.map((form) => (
            <Button
              key={form.call}
              startIcon={<Icon path={form.icon} />}
              onClick={() => setOpen({ ...form, ids, initial: { date: thisMinute(time_zone) } })}
            >
              {t(form.title)}
            </Button>
          ))}
          <MenuButton variant="text" icon={mdiEarth} items={[publishing(1), publishing(0)]}>
            {t('publishAll')}
          </MenuButton>
        </>
      )}
      {open && (
        <RecordDialog
          title={t('forShipments', { action: t(open.title), count: open.ids.length })}
          resource={open.resource}
          initial={open.initial}
          questions={questions}
          submit={(data) => api.call(open.call, { body: { ...data, ids: open.ids } })}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
