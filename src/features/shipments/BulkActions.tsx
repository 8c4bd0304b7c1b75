import { mdiCalendarArrowRight, mdiEarth, mdiFlagPlusOutline } from '@mdi/js';
import { useState } from 'react';
import { useListContext } from 'react-admin';
import type { CallName } from '../../../contract/calls';
import { ADMIN_TEXTS, type TextKey } from '../../../i18n/admin';
import type { Resource } from '../../../resources/define';
import type { Field, Fields } from '../../../resources/define/fields';
import { INSTRUCTIONS } from '../../../resources/transactions/parts/additions';
import transaction from '../../../resources/transactions/transaction';
import transactionStatus from '../../../resources/transactions/transaction-status';
import { useApi, useI18n, useProfile } from '../../providers';
import { RecordDialog } from '../../resource/form/RecordDialog';
import { IconLabelButton, MenuButton, useAction } from '../../ui';
import type { Shipment } from './rows';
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

/** One change for all the selected shipments. It clears the selection, since they may then have left the list. */
export function BulkActions() {
  const { t, timeZone } = useI18n();
  const { hasExtension, can } = useProfile();
  const { selectedIds: ids, onUnselectItems } = useListContext<Shipment>();
  const api = useApi();
  const questions = useStatusQuestions();
  const [open, setOpen] = useState<BulkForm & { date: string }>();
  const publishing = useAction((_api, publish: 0 | 1) =>
    api.call('POST transaction/bulk_publish', { body: { ids, publish } }).then(() => onUnselectItems()),
  );
  if (!hasExtension('bulk') || !can('update', transaction)) return null;

  const items = ([1, 0] as const).map((publish) => ({
    label: t(publish ? 'publishAll' : 'unpublishAll'),
    onClick: () => publishing.run(publish),
  }));
  return (
    <>
      {FORMS.map((form) => (
        <IconLabelButton
          key={form.call}
          icon={form.icon}
          label={t(form.title)}
          onClick={() => setOpen({ ...form, date: thisMinute(timeZone) })}
        />
      ))}
      <MenuButton variant="text" icon={mdiEarth} items={items} loading={publishing.isPending}>
        {t('publishAll')}
      </MenuButton>
      {open && (
        <RecordDialog
          title={t('forShipments', { action: t(open.title), count: ids.length })}
          resource={open.resource}
          initial={{ date: open.date }}
          questions={questions}
          submit={(body) => api.call(open.call, { body: { ...body, ids } }).then(() => onUnselectItems())}
          onClose={() => setOpen(undefined)}
        />
      )}
    </>
  );
}
