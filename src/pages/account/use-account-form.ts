import { useMutation } from '@tanstack/react-query';
import type { SubmitEvent } from 'react';
import { ApiError } from '../../../contract/api-error';
import { useApi } from '../../providers/use-api';
import { useToast } from '../../providers/use-toast';

/** A small form that posts its inputs as they are. A field's error goes under its input. */
export function useAccountForm<Data>(path: string, onDone?: (data: Data) => unknown) {
  const [api, toast] = [useApi(), useToast()];
  const { mutate, data, error, isPending, reset } = useMutation({
    async mutationFn(form: HTMLFormElement) {
      const answer = await api.call<Data>('POST', path, { json: Object.fromEntries(new FormData(form)) });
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
    input: (name: string) => ({ name, required: true, error: name in errors, helperText: errors[name] }),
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
