import { useRecordContext, useResourceContext } from 'react-admin';
import { displayId } from '../../../contract/display-id';
import type { Filter } from '../../../contract/filters';
import type { TextField } from '../../../resources/define/fields/text';
import { catalogue, useCall, useI18n, useProfile } from '../../providers';
import { useDebounced } from '../../ui/use-debounced';
import type { InputProps } from '../browser-part';

const NAMED = 3;

/** A number that is looked up may be used twice, but usually that is a slip. Says which records have it, or gives the field's own warning. */
export function useRepeatWarning({ source, field, inside }: InputProps<TextField>, typed: string) {
  const resource = catalogue.get(useResourceContext() ?? '');
  const { t, label } = useI18n();
  const { hasExtension, can } = useProfile();
  const value = useDebounced(typed);
  const filters: Filter[] = [
    { field: inside ?? source, condition: 'equal', value },
    { field: 'id', condition: 'not_equal', value: useRecordContext()?.id ?? 0 },
  ];
  const isLookedUp =
    Boolean(field.lookup) &&
    !field.warn &&
    !field.repeats &&
    hasExtension('filters') &&
    can('view', resource);
  const request = { resource, query: { filters, limit: NAMED } };
  const { data: others = [] } = useCall('GET {resource}', request, { enabled: isLookedUp && value !== '' });

  if (value === '' || value !== typed) return undefined;
  const own = field.warn?.(value);
  const ids = others.map(({ id }) => displayId(resource.idPrefix, id)).join(', ');
  return own ? label(own) : ids && t('alsoOn', { ids });
}
