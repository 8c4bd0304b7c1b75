import { useMutation } from '@tanstack/react-query';
import type { TextKey } from '../../i18n/admin';
import { useApi, useToast } from '../providers';
import type { HaluanDataProvider } from '../providers/data-provider';
import { useConfirm, type Question } from './use-confirm';

/** What a button does: it asks its question if it has one, makes a call, and says how that went, unless `success` is null. */
export function useAction<Input = void, Result = unknown>(
  call: (api: HaluanDataProvider, input: Input) => Promise<Result>,
  { question, success = 'saved' }: { question?: Question; success?: TextKey | null } = {},
) {
  const api = useApi();
  const toast = useToast();
  const confirm = useConfirm();
  const { mutate, isPending, variables, data, reset } = useMutation({
    mutationFn: (input: Input) => call(api, input),
    onSuccess: () => success && toast.success(success),
    onError: (error) => toast.failure(error),
  });
  async function run(input: Input) {
    if (!isPending && (!question || (await confirm(question)))) mutate(input);
  }
  return { run, isPending, input: variables, data, reset };
}
