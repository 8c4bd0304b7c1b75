import { useListContext, useStore } from 'react-admin';
import { fieldOf, panelField } from '../../../resources/define/resource';
import transaction from '../../../resources/transactions/transaction';
import { textOf } from '../../fields';
import { useApi, useI18n } from '../../providers';
import { describeFilter } from '../../resource/list/describe-filter';
import { useListFilter } from '../../resource/list/use-list-filter';
import { PrintButton, type Sheet } from '../../ui/print/PrintButton';
import { PrintTable } from '../../ui/print/PrintTable';
import type { Shipment } from './rows';

const COLUMNS: (keyof Shipment)[] = ['shipper_id', 'bl', 'is_publish', 'etd', 'eta', 'shippment_method_id'];

/** Prints every row that the list's search and filters select, in its order, with any columns that the user has added. */
export function PrintListButton() {
  const api = useApi();
  const i18n = useI18n();
  const { sort, filterValues } = useListContext();
  const { search, filters, panel } = useListFilter();

  const [chosen] = useStore<Record<string, boolean>>(`columns.${transaction.name}`, {});
  const columns = [
    ...new Set([...COLUMNS, ...Object.keys(transaction.fields).filter((name) => chosen[name])]),
  ];

  const ofPanel = Object.entries(transaction.panel ?? {})
    .filter(([name]) => name in panel)
    .map(([name, filter]) => {
      const field = panelField(transaction, filter);
      return `${i18n.label(filter.label ?? field.label)}: ${textOf(name, field, panel, i18n) || String(panel[name])}`;
    });
  const selection = [
    search && `${i18n.t('search')}: ${search}`,
    ...ofPanel,
    ...filters.map((filter) => describeFilter(transaction, filter, i18n)),
  ];

  async function prepare(): Promise<Sheet> {
    const rows = await api.getAll(transaction, { sort, filter: filterValues });
    const headings = columns.map((name) => i18n.label(fieldOf(transaction, name).label));
    return {
      title: i18n.label(transaction.menu?.label ?? transaction.label),
      body: (
        <>
          <p>{selection.filter(Boolean).join(' · ')}</p>
          {rows.length > 0 ? (
            <PrintTable
              headings={headings}
              rows={rows.map((row) =>
                columns.map((name) => textOf(name, fieldOf(transaction, name), row, i18n)),
              )}
            />
          ) : (
            <h2>{i18n.t('nothingToPrint')}</h2>
          )}
        </>
      ),
    };
  }
  return <PrintButton prepare={prepare} />;
}
