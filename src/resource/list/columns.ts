import { useListContext, useStore } from 'react-admin';
import type { AmountFormat } from '../../../contract/amount';
import type { FilterKind } from '../../../contract/filters';
import type { Label } from '../../../contract/label';
import { amountOf, filterKindOf, hasTotal, sharedPart, shownKey } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define';
import type { TextColumn } from '../../../resources/define/definition';
import { fieldOf, panelField, type Resource } from '../../../resources/define/resource';
import { browserPart } from '../../fields';
import { useI18n, useProfile, type I18n } from '../../providers';
import { filtersWithReasons, isOrderedByFilter, tabOf } from '../../providers/list-query';
import { useIsPhone } from '../../ui';
import { useListFilter } from './use-list-filter';
import { useSavedViews } from './use-saved-views';

export interface Column {
  /** The field's name, or `id`. */
  name: string;
  label: Label;
  heading: string;
  /** What the API sorts and filters it by. */
  key: string;
  filter?: FilterKind;
  choices?: (readonly [string, string])[];
  amount?: AmountFormat;
  hasTotal?: boolean;
  isSortable?: boolean;
  /** The list is sorted by it. */
  direction?: 'asc' | 'desc';
  /** Its words may take a second line, where the table would otherwise be too wide. */
  wraps?: boolean;
  isChip?: boolean;
  /** It takes a whole line of a card. */
  isWide?: boolean;
  /** Its words for a row. They are empty if it has none. */
  text(row: Values): string;
  /** It has nothing to draw but those words. */
  isNoField?: boolean;
  /** It says why each row is in the list, one reason on a line. */
  isReason?: boolean;
}

export type Columns = ReturnType<typeof useColumns>;

/** A list's columns. The schema's are shown at first; what a user shows or hides is remembered for each tab and view. */
export function useColumns(resource: Resource, without?: string) {
  const i18n = useI18n();
  const isPhone = useIsPhone();
  const { supportsField } = useProfile();
  const { filterValues: filter, sort } = useListContext();
  const { tab, savedViewId } = useListFilter();
  // A child table has no views, and its user may not be allowed to ask for them.
  const view = useSavedViews(resource, savedViewId !== undefined).views.find(({ id }) => id === savedViewId);
  const storeKey = ['columns', resource.name, view?.id ?? tab].filter(Boolean).join('.');
  const [own, setOwn] = useStore<Record<string, boolean>>(storeKey, {});
  const chosen = { ...view?.columns, ...own };

  const usual = tabOf(resource, filter)?.columns ?? [
    ...((isPhone && resource.card) || []),
    ...resource.columns,
  ];
  const offered = new Set([
    ...usual,
    ...resource.columns,
    ...Object.keys(resource.fields),
    'created_at',
    'updated_at',
  ]);
  const optional = [...offered].flatMap((each) => {
    if (typeof each !== 'string') return textColumn(each, i18n);
    const field = fieldOf(resource, each);
    const isLeftOut = sharedPart(field).writeOnly || field.listed === false || !supportsField(field);
    return isLeftOut || each === without ? [] : fieldColumn(resource, each, i18n);
  });

  const reasons = filtersWithReasons(resource, filter).map(({ name, reason, ...each }) => ({
    ...textColumn({ name, label: each.label ?? panelField(resource, each).label, text: reason }, i18n),
    isReason: true,
    isWide: true,
  }));

  const isShown = ({ name }: Column) =>
    chosen[name] ?? usual.some((each) => (typeof each === 'string' ? each : each.name) === name);
  const sortedBy = isOrderedByFilter(resource, { sort, filter }) ? undefined : sort.field;
  const withDirection = (column: Column): Column =>
    column.key === sortedBy ? { ...column, direction: sort.order === 'ASC' ? 'asc' : 'desc' } : column;

  return {
    optional,
    shown: [ID_COLUMN, ...reasons, ...optional.filter(isShown)].map(withDirection),
    isShown,
    toggle: (column: Column) => setOwn({ ...own, [column.name]: !isShown(column) }),
    chosen,
    reset: () => setOwn({}),
  };
}

const ID_COLUMN: Column = {
  name: 'id',
  label: 'ID',
  heading: 'ID',
  key: 'id',
  filter: 'number',
  text: ({ id }) => String(id),
  isSortable: true,
};

function fieldColumn(resource: Resource, name: string, i18n: I18n): Column {
  const field = fieldOf(resource, name);
  const filter = filterKindOf(field);
  const label = field.heading ?? field.label;
  const part = browserPart(field);
  return {
    name,
    label,
    heading: i18n.label(label),
    key: shownKey(name, field),
    filter,
    choices: part.choices?.(field, i18n),
    amount: amountOf(field),
    hasTotal: hasTotal(field),
    isSortable: Boolean(filter) && !sharedPart(field).unsortable,
    wraps: filter === 'text' && !part.isWide?.(field),
    isChip: part.isChip?.(field),
    isWide: part.isWide?.(field),
    text: (row) => part.text({ name, field, row, i18n }),
  };
}

function textColumn({ name, label, text }: TextColumn, i18n: I18n): Column {
  return {
    name,
    label,
    heading: i18n.label(label),
    key: name,
    wraps: true,
    isNoField: true,
    text: (row) => text(row, i18n.language),
  };
}
