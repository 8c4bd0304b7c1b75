import { useMutation } from '@tanstack/react-query';
import type { TextKey } from '../../i18n/admin';
import { useApi, useToast } from '../providers';
import type { HaluanDataProvider } from '../providers/data-provider';
import { useConfirm, type Question } from './use-confirm';

/** What a button does: it asks its question if it has one, makes a call, and says how that went. */
export function useAction<Input = void>(
  call: (api: HaluanDataProvider, input: Input) => Promise<unknown>,
  { question, success = 'saved' }: { question?: Question; success?: TextKey } = {},
) {
  const api = useApi();
  const toast = useToast();
  const confirm = useConfirm();
  const { mutate, isPending, variables } = useMutation({
    mutationFn: (input: Input) => call(api, input),
    onSuccess: () => toast.success(success),
    onError: (error) => toast.failure(error),
  });
  async function run(input: Input) {
    if (!isPending && (!question || (await confirm(question)))) mutate(input);
  }
  return { run, isPending, input: variables };
}
