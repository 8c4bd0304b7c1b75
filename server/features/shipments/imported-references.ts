import { loosen } from '../../../contract/folding';
import { isPlaceholder } from '../../../contract/tracking-number';
import { phrase } from '../../../i18n/server/phrase';
import type { Values } from '../../../resources/define/fields/field-type';
import { REFERENCE_COLUMNS } from '../../../resources/transactions/parts/job';
import transaction from '../../../resources/transactions/transaction';
import { hasAnyPermission } from '../../records/core/actor';
import { entriesOf } from '../../records/fields/own-table';
import type { Group } from '../spreadsheets/import/group';

/** A spreadsheet drops the zeros before a PIB's number, which makes it no other number. */
const identityOf = ({ kind, number }: Values) => `${kind} ${loosen(String(number)).replace(/^0+/, '')}`;

/**
 * Adds the numbers in a sheet's Job, PO, Booking, PIB and PEB columns to a shipment's references. A reference that
 * the sheet gives no kind is `other`.
 */
export function completeReferences(group: Group): void {
  const { input, stored, run } = group;
  const references: Values[] = entriesOf(input.references ?? stored?.references).map((each) => ({
    ...each,
    kind: each.kind ?? 'other',
  }));
  if (input.references) input.references = references;
  const known = new Set(references.map(identityOf));

  for (const column of Object.keys(REFERENCE_COLUMNS)) {
    const kind = column.replace('_number', '');
    const given = entriesOf(input[column]).flatMap(({ number }) =>
      isPlaceholder(String(number)) ? [] : { number, kind },
    );
    const added = [...new Map(given.map((each) => [identityOf(each), each]))].flatMap(([identity, each]) =>
      known.has(identity) ? [] : each,
    );
    if (added.length === 0) continue;
    if (stored && !hasAnyPermission(run.writer.actor, transaction.permissions.update))
      return group.fail(column, phrase('mayNotUpdate', { field: transaction.fields.references.label }));

    const others = references.filter(
      (each) => each.kind === kind && !given.map(identityOf).includes(identityOf(each)),
    );
    if (others.length > 0)
      group.warn(column, phrase('referenceStays', { numbers: others.map(({ number }) => String(number)) }));
    references.push(...added);
    input.references = references;
  }
}
