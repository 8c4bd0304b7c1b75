import { keepPreviousData, useQuery, useQueryClient } from '@tanstack/react-query';
import { useState } from 'react';
import { fold, withoutAccents } from '../../../contract/folding';
import { fieldOf, type Resource } from '../../../resources/define/resource';
import { useApi, useI18n } from '../../providers';
import type { Option, OptionsParams } from '../../providers/list-calls';
import { useDebounced } from '../../ui/use-debounced';
import { plainText } from '../browser-part';

const MOST_SHOWN = 50;

/**
 * A select's options, and the props that tie an Autocomplete to them. They are asked of the server while it is open,
 * or at once if the chosen record came without its name.
 */
export function useOptions(target: Resource, params: Omit<OptionsParams, 'search'>, lacksName = false) {
  const api = useApi();
  const i18n = useI18n();
  const [isOpen, setOpen] = useState(false);
  const [typed, setTyped] = useState('');
  const debounced = useDebounced(typed);
  const search = typed === '' ? '' : debounced;

  const query = useQuery({
    queryKey: [target.name, 'options', params, search],
    queryFn: () => api.getOptions(target.name, { ...params, search }),
    enabled: isOpen || lacksName,
    // The last options stay while a search runs, but never those of another parent.
    placeholderData: (data, last) =>
      JSON.stringify(last?.queryKey[2]) === JSON.stringify(params) ? keepPreviousData(data) : undefined,
  });

  // A search must not take the chosen record's name away.
  const firstOptions = useQueryClient().getQueryData<Option[]>([target.name, 'options', params, '']);
  const hintOf = (row: Option) =>
    target.hint ? plainText({ name: target.hint, field: fieldOf(target, target.hint), row, i18n }) : '';
  const isSettled = search === typed && !query.isPlaceholderData && query.isSuccess;
  // Until the server has answered, Enter must not choose something that does not match what was typed.
  const matches = (option: Option) =>
    isSettled ||
    withoutAccents(fold(`${option.name} ${hintOf(option)}`)).includes(withoutAccents(fold(typed)));

  const options = (query.data ?? []).filter(matches).slice(0, MOST_SHOWN);
  const exactIn = (list: Option[]) =>
    list.filter((option) => [option.name, hintOf(option)].some((text) => fold(text) === fold(typed)));

  return {
    typed,
    isSettled,
    hintOf,
    options,
    nameOf: (id: number) => firstOptions?.find((option) => option.id === id)?.name,
    hasExact: typed !== '' && exactIn(options).length > 0,

    /** The one record that the typed text can mean, if there is just one. */
    async meant(): Promise<Option | undefined> {
      const found =
        isSettled || exactIn(options).length > 0
          ? options
          : await api.getOptions(target.name, { ...params, search: typed });
      const candidates = exactIn(found).length > 0 ? exactIn(found) : found;
      return candidates.length === 1 ? candidates[0] : undefined;
    },

    autocomplete: {
      open: isOpen,
      onOpen: () => setOpen(true),
      onClose() {
        setOpen(false);
        setTyped('');
      },
      onInputChange: (_event: unknown, text: string, reason: string) =>
        reason === 'input' && setTyped(text.trim()),
      filterOptions: (options: Option[]) => options,
      getOptionLabel: (option: Option) => option.name,
      getOptionKey: (option: Option) => option.id,
      isOptionEqualToValue: (option: Option, value: Option) => option.id === value.id,
      loading: !isSettled && !query.isError,
      autoHighlight: true,
      loadingText: i18n.t('loading'),
      noOptionsText: query.error ? i18n.errorMessage(query.error) : i18n.t('noOptions'),
      openText: i18n.t('open'),
      closeText: i18n.t('close'),
      clearText: i18n.t('clear'),
      slotProps: { listbox: { sx: { maxHeight: 'min(500px, 45dvh)' } }, paper: { elevation: 4 } },
    },
  };
}
