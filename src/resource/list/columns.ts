import { useListContext, useStore } from 'react-admin';
import type { AmountFormat } from '../../../contract/amount';
import type { FilterKind } from '../../../contract/filters';
import { amountOf, filterKindOf, hasTotal, sharedPart, shownKey } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define';
import { fieldOf, panelField, type Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { useI18n, useProfile } from '../../providers';
import { filtersWithReasons } from '../../providers/list-query';

export interface Column {
  /** The field's name, or `id`. */
  name: string;
  heading: string;
  /** What the API sorts and filters it by. */
  key: string;
  filter?: FilterKind;
  choices?: (readonly [string, string])[];
  amount?: AmountFormat;
  hasTotal?: boolean;
  isSortable: boolean;
  /** For the column of a filter, which is no field: why a row is in the list. */
  reason?(row: Values): string;
}

export type Columns = ReturnType<typeof useColumns>;

/** A resource's columns. The schema's are shown at first; what a user shows or hides is remembered. */
export function useColumns(resource: Resource, without?: string) {
  const i18n = useI18n();
  const { supportsField } = useProfile();
  const { filterValues } = useListContext();
  const { label } = i18n;
  const [chosen, setChosen] = useStore<Record<string, boolean>>(`columns.${resource.name}`, {});

  const names = new Set([...resource.columns, ...Object.keys(resource.fields), 'created_at', 'updated_at']);
  const ofFields = [...names].flatMap((name): Column[] => {
    const field = fieldOf(resource, name);
    const { unsortable, writeOnly } = sharedPart(field);
    const filter = filterKindOf(field);
    if (writeOnly || field.listed === false || !supportsField(field) || name === without) return [];
    return [
      {
        name,
        heading: label(field.heading ?? field.label),
        key: shownKey(name, field),
        filter,
        choices: browserPart(field).choices?.(field, i18n),
        amount: amountOf(field),
        hasTotal: hasTotal(field),
        isSortable: Boolean(filter) && !unsortable,
      },
    ];
  });
  const ofFilters = filtersWithReasons(resource, filterValues).map((filter): Column => ({
    name: filter.name,
    heading: label(filter.label ?? panelField(resource, filter).label),
    key: filter.name,
    isSortable: false,
    reason: (row) => filter.reason(row, i18n.language),
  }));
  const id: Column = { name: 'id', heading: 'ID', key: 'id', filter: 'number', isSortable: true };
  const isShown = ({ name }: Column) => chosen[name] ?? resource.columns.includes(name);

  return {
    optional: ofFields,
    shown: [id, ...ofFilters, ...ofFields.filter(isShown)],
    isShown,
    toggle: (column: Column) => setChosen({ ...chosen, [column.name]: !isShown(column) }),
    chosen,
    setChosen,
    reset: () => setChosen({}),
  };
}
