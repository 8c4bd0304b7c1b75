import { useMutation } from '@tanstack/react-query';
import type { SubmitEvent } from 'react';
import { ApiError } from '../../../contract/api-error';
import type { AnswerOf, BodyOf, CallName } from '../../../contract/calls';
import type { CallArgs } from '../../providers/declared-call';
import { useApi } from '../../providers/use-api';
import { useToast } from '../../providers/use-toast';

type AccountCall = Extract<CallName, `POST auth/${string}`>;

/** A small form that posts its inputs as they are. A field's error goes under its input. */
export function useAccountForm<Name extends AccountCall>(
  call: Name,
  onDone?: (data: AnswerOf<Name>) => unknown,
) {
  const [api, toast] = [useApi(), useToast()];
  const { mutate, data, error, isPending, reset } = useMutation({
    async mutationFn(form: HTMLFormElement) {
      // The inputs are named after the keys of the call's body, which `input` below holds them to.
      const args = [{ body: Object.fromEntries(new FormData(form)) }] as unknown as CallArgs<Name>;
      const answer = await api.call(call, ...args);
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
    input: (name: keyof BodyOf<Name> & string) => ({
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
