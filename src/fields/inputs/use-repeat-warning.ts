import { useQuery } from '@tanstack/react-query';
import { displayId } from '../../../contract/display-id';
import type { Filter } from '../../../contract/filters';
import type { TextField } from '../../../resources/define/fields/text';
import { useApi } from '../../providers/use-api';
import { useProfile } from '../../providers/use-profile';
import { useI18n } from '../../providers/use-i18n';
import { asText, type InputProps } from '../browser-part';
import { useDebounced } from '../../ui/use-debounced';

const NAMED = 3;

/** A number that is looked up may be used twice, but usually that is a slip. Says which records have it, or gives the field's own warning. */
export function useRepeatWarning({
  name,
  field,
  values,
  form,
  inside,
}: InputProps<TextField>): string | undefined {
  const { resource, recordId } = form;
  const api = useApi();
  const { t, label } = useI18n();
  const { hasExtension, can } = useProfile();
  const typed = asText(values[name]).trim();
  const value = useDebounced(typed);

  const { data: others = [] } = useQuery({
    queryKey: [resource.name, 'repeats', name, value, recordId],
    async queryFn() {
      const filters: Filter[] = [
        { field: inside ?? name, condition: 'equal', value },
        { field: 'id', condition: 'not_equal', value: recordId ?? 0 },
      ];
      return (await api.callList('GET {resource}', { resource, query: { filters, limit: NAMED } })).data;
    },
    enabled:
      Boolean(field.lookup) &&
      !field.warn &&
      value !== '' &&
      hasExtension('filters') &&
      can('view', resource),
  });
  const own = value !== '' && value === typed && field.warn?.(value);
  if (own) return label(own);
  if (others.length === 0 || value !== typed) return undefined;
  return t('alsoOn', { ids: others.map(({ id }) => displayId(resource.idPrefix, id)).join(', ') });
}
