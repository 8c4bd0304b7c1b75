import type { Filter } from '../../contract/filters';
import { isBlank } from '../../resources/define/fields/field-type';
import { fieldOf, type Resource } from '../../resources/define/resource';
import type { Selection } from './selection';

const RANGE: readonly Filter['condition'][] = [
  'greater_than',
  'greater_than_equal',
  'less_than',
  'less_than_equal',
];

/**
 * Returns true if a list is one unbroken stretch of one of the schema's indexes, which also holds what it is sorted by.
 * That takes an equal value for the index's first columns, and at most a range for the next.
 */
export function isIndexRange(resource: Resource, selection: Selection, sortedBy: readonly string[]): boolean {
  const { filters = [], search, ids, filled } = selection;
  if (filters.length === 0 || search || ids || filled || resource.where) return false;

  return (resource.indexes ?? []).some((columns) => {
    const isEqual = (column: string) =>
      filters.some(({ field, condition }) => field === column && condition === 'equal');
    const firstOpen = columns.findIndex((column) => !isEqual(column));
    const equal = firstOpen < 0 ? columns : columns.slice(0, firstOpen);
    const isUsed = ({ field, condition, value }: Filter) =>
      !isBlank(value) &&
      (equal.includes(field)
        ? condition === 'equal'
        : field === columns[firstOpen] && RANGE.includes(condition));
    return (
      filters.every((filter) => isUsed(filter) && isComparedAsStored(resource, filter.field)) &&
      sortedBy.every(
        (name) => name === 'id' || (columns.includes(name) && isComparedAsStored(resource, name)),
      )
    );
  });
}

/** A text is compared in its folded column, and a decimal as a number. */
function isComparedAsStored(resource: Resource, name: string): boolean {
  return (
    name in resource.fields &&
    ['reference', 'integer', 'toggle', 'day', 'instant'].includes(fieldOf(resource, name).type)
  );
}
