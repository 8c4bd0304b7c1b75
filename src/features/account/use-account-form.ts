import { useMutation } from '@tanstack/react-query';
import type { SubmitEvent } from 'react';
import { ApiError } from '../../../contract/api-error';
import type { HaluanDataProvider } from '../../providers/data-provider';
import { useApi } from '../../providers/use-api';
import { useToast } from '../../providers/use-toast';

/** Makes the form's call. `text` returns what was typed into the input with a name. */
type Submit<Data> = (api: HaluanDataProvider, text: (name: string) => string) => Promise<{ data: Data }>;

/** The state and props of a small form on the account page. A field's error goes under its input. */
export function useAccountForm<Data>(submit: Submit<Data>, onDone?: (data: Data) => unknown) {
  const api = useApi();
  const toast = useToast();
  const { mutate, data, error, isPending, reset } = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const values = new FormData(form);
      const answer = await submit(api, (name) => String(values.get(name) ?? ''));
      form.reset();
      return answer.data;
    },
    onSuccess: (answer) => onDone?.(answer),
    onError: (failure) => !(failure instanceof ApiError && failure.status === 422) && toast.failure(failure),
  });
  const errors = error instanceof ApiError ? error.fields : {};

  return {
    data,
    isPending,
    reset,
    input: (name: string) => ({
      name,
      required: true,
      error: name in errors,
      helperText: errors[name],
    }),
    form: {
      component: 'form',
      noValidate: true,
      onSubmit(event: SubmitEvent<HTMLFormElement>) {
        event.preventDefault();
        mutate(event.currentTarget);
      },
      sx: {
        flexDirection: { sm: 'row' },
        alignItems: { sm: 'start' },
        gap: 1.5,
        mt: 2,
        '& > button': { flex: 'none', minHeight: 37 },
      },
    } as const,
  };
}
