import type { SheetFormat } from '../../../contract/import';
import type { CustomerLanguage } from '../../../contract/label';
import { customerTexts } from '../../../i18n/customer-page';
import { summaryLines } from '../../../i18n/shipment-summary';
import { currentStatusOf, summaryOf } from '../../../i18n/tracking-facts';
import { day, text } from '../../../resources/define';
import { publicInnerFields, type Field, type Fields } from '../../../resources/define/fields';
import transaction from '../../../resources/transactions/transaction';
import { inBatches } from '../../event-loop';
import type { Reader } from '../../records/core/reader';
import type { WorkerJob } from '../feature';
import { promisedEtas } from '../shipments/eta-changes';
import type { Party, Role } from '../shipments/parties';
import { dayOfStatus, decisiveStatuses } from '../shipments/summary';
import { trackingOf, type TrackingFacts } from '../shipments/tracking';
import { exportContext, exportedCell, sheetColumns } from '../spreadsheets/cells/columns';
import { outputTable, WRITERS } from '../spreadsheets/export';
import { countShipments, readOwnFacts, shipmentIds, type Selection } from './list';
import { poNumbersOf } from './po-numbers';

const BATCH = 250;

interface CustomerExport {
  customer: Pick<Party, 'role' | 'id'>;
  selection: Selection;
  format: SheetFormat;
  language: CustomerLanguage;
}

/** Writes a customer's shipments as a file. Visitors start it, so only one runs at a time, apart from those of staff. */
export const customerExportJob: WorkerJob<CustomerExport, Uint8Array> = {
  name: 'customer export',
  concurrency: 1,
  heapMb: 128,
  timeout: 'import',
  async run({ records: { reader } }, { customer, selection, format, language }, emit) {
    const { open, total } = await countShipments(reader, customer, selection);
    const ids = await shipmentIds(reader, customer, selection, { open, limit: total });
    const columns = sheetColumns(exportedFields());
    const context = exportContext(reader.catalogue, language);

    async function* batches() {
      for await (const some of inBatches(ids, BATCH)) {
        const rows = (await readOwnFacts(reader, customer, some)).map((facts) =>
          rowOf(reader, facts, customer.role, language),
        );
        if (rows.length > 0)
          yield rows.map((row) => columns.map((column) => exportedCell(column, row, context)));
      }
    }
    const table = outputTable(customerTexts(language).shipments, columns, language, batches());
    for await (const chunk of WRITERS[format](table)) await emit(chunk);
  },
};

/** The B/L, what the page says of each shipment, and then the other public fields. */
function exportedFields(): Fields {
  const { bl, ...others } = Object.fromEntries(
    Object.entries<Field>(transaction.fields).flatMap(([name, field]): [string, Field][] => {
      const fields = publicInnerFields(field);
      if (fields && field.type === 'rows') return [[name, { ...field, fields } as Field]];
      return field.isPublic ? [[name, field]] : [];
    }),
  );
  return {
    ...(bl && { bl }),
    po_numbers: text({ label: 'PO' }),
    current_status: text({ label: 'Status' }),
    current_status_day: day({ label: transaction.importFields?.status_date?.label ?? '' }),
    summary: text({ label: { en: 'Summary', id: 'Ringkasan' } }),
    ...others,
  };
}

function rowOf(reader: Reader, facts: TrackingFacts, role: Role, language: CustomerLanguage) {
  const { shipment, statuses } = facts;
  const tracking = trackingOf(reader, facts, { language });
  const { current } = decisiveStatuses(statuses, Date.now());
  return {
    ...shipment,
    ...promisedEtas(shipment),
    shippment_method_name: tracking.shippment_method_name,
    cargo_type_name: tracking.cargo_type_name,
    po_numbers: poNumbersOf(shipment, role).join(', '),
    current_status: currentStatusOf(tracking)?.status,
    current_status_day: current && dayOfStatus(current, reader.timeZone),
    summary: summaryLines(summaryOf(tracking), language).join('. '),
  };
}
