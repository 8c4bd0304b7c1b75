import { labelText, type Language } from '../../../../contract/label';
import { fieldText } from '../../../../resources/define/fields';
import transaction from '../../../../resources/transactions/transaction';
import { PrintTable } from '../../../ui/print/PrintTable';
import type { Shipment } from '../rows';

/** What both papers say of a shipment. */

type FieldName = keyof typeof transaction.fields;

/** A field's label and value in a paper's language. No paper has a time of day, so the zone does not matter. */
export function factOf(shipment: Shipment, name: FieldName, language: Language): [string, string] {
  const field = transaction.fields[name];
  const text = fieldText({ name, field, row: shipment, language, timeZone: 'UTC' });
  const unit = name === 'packages' && text ? (shipment.package_unit ?? '') : '';
  return [labelText(field.label, language), `${text} ${unit}`.trim()];
}

export function referencesOf({ references }: Shipment, kind: 'job' | 'po'): string {
  return references.flatMap((each) => (each.kind === kind ? each.number : [])).join(', ');
}

export function ContainerTable({
  containers,
  language,
}: {
  containers: Shipment['containers'];
  language: Language;
}) {
  const { fields } = transaction.fields.containers;
  if (containers.length === 0) return null;
  return (
    <PrintTable
      headings={[fields.number, fields.size_type, fields.seal].map(({ label }) => labelText(label, language))}
      rows={containers.map(({ number, size_type, seal }) => [number, size_type, seal])}
    />
  );
}
