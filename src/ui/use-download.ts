import { useMutation } from '@tanstack/react-query';
import { useApi, useI18n, useToast } from '../providers';
import type { HaluanDataProvider } from '../providers/data-provider';
import type { NamedBlob } from '../providers/file-calls';

/** Long enough for the browser to have started on it. */
const ADDRESS_LIFE_MS = 60_000;

/** A mutation that saves the file that a call brings, and says how that went. */
export function useDownload<Input = void>(
  call: (api: HaluanDataProvider, input: Input) => Promise<NamedBlob | null>,
) {
  const api = useApi();
  const toast = useToast();
  const { t } = useI18n();

  return useMutation({
    mutationFn: (input: Input) => call(api, input),
    onError: (error) => toast.failure(error, t('downloadFailed')),
    onSuccess(file) {
      if (!file) return toast.problem(t('noSuchFile'));
      const href = URL.createObjectURL(file.blob);
      Object.assign(document.createElement('a'), { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), ADDRESS_LIFE_MS);
      toast.success('downloaded');
    },
  });
}
