import { useListContext } from 'react-admin';
import { fieldOf } from '../../../resources/define/resource';
import transaction from '../../../resources/transactions/transaction';
import { useApi, useI18n } from '../../providers';
import { IDS_PER_CALL } from '../../providers/list-calls';
import { tabOf } from '../../providers/list-query';
import { useColumns } from '../../resource/list/columns';
import { describeFilter, describePanel } from '../../resource/list/describe-filter';
import { useListFilter } from '../../resource/list/use-list-filter';
import { PrintButton, type Sheet } from '../../ui/print/PrintButton';
import { PrintTable } from '../../ui/print/PrintTable';
import type { Shipment } from './rows';

/** The list shows these by default, and its print only if the user has chosen them. */
const AUTHORS = ['created_by', 'updated_by'];
const MOST_UPRIGHT = 7;

/** Prints the ticked rows, or else every row that the list's search and filters select, in the list's order and columns. */
export function PrintListButton() {
  const api = useApi();
  const i18n = useI18n();
  const { sort, filterValues, selectedIds } = useListContext<Shipment>();
  const { search, filters, panel } = useListFilter();
  const { shown, chosen } = useColumns(transaction);
  const columns = shown.filter(({ name }) => name !== 'id' && (chosen[name] || !AUTHORS.includes(name)));
  const tab = tabOf(transaction, filterValues);
  const selection = [
    tab && i18n.label(tab.label),
    selectedIds.length > 0 && i18n.t('selected', { count: i18n.formatNumber(selectedIds.length) }),
    search && `${i18n.t('search')}: ${search}`,
    ...describePanel(transaction, panel, i18n).map(({ text }) => text),
    ...filters.map((filter) => describeFilter(transaction, filter, i18n)),
  ];

  async function prepare(): Promise<Sheet> {
    // More ids than fit an address are picked from the whole list.
    const fitsCall = selectedIds.length > 0 && selectedIds.length <= IDS_PER_CALL;
    const listed = await api.getAll(transaction, {
      sort,
      filter: { ...filterValues, ...(fitsCall && { id: selectedIds }) },
    });
    const rows = listed.filter(({ id }) => selectedIds.length === 0 || selectedIds.includes(id));
    const headings = columns.map(({ name, heading, isNoField }) =>
      isNoField ? heading : i18n.label(fieldOf(transaction, name).label),
    );
    return {
      title: i18n.label(transaction.menu?.label ?? transaction.label),
      isLandscape: columns.length > MOST_UPRIGHT,
      body: (
        <>
          <p>{selection.filter(Boolean).join(' · ')}</p>
          {rows.length > 0 ? (
            <PrintTable headings={headings} rows={rows.map((row) => columns.map(({ text }) => text(row)))} />
          ) : (
            <h2>{i18n.t('nothingToPrint')}</h2>
          )}
        </>
      ),
    };
  }
  return <PrintButton prepare={prepare} />;
}
