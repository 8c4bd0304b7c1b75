import type { NamedBlob } from '../providers/file-calls';
import { useToast } from '../providers/use-toast';
import { useI18n } from '../providers/use-i18n';

/** Long enough for the browser to have started on it. */
const ADDRESS_LIFE_MS = 60_000;

/** Gives a function that saves what a call brings, and says how that went. */
export function useDownload() {
  const toast = useToast();
  const { t } = useI18n();

  return async (fetching: Promise<NamedBlob | null>): Promise<void> => {
    try {
      const file = await fetching;
      if (!file) return toast.problem(t('noSuchFile'));
      const link = Object.assign(document.createElement('a'), {
        href: URL.createObjectURL(file.blob),
        download: file.name,
      });
      link.click();
      setTimeout(() => URL.revokeObjectURL(link.href), ADDRESS_LIFE_MS);
      toast.success('downloaded');
    } catch (error) {
      toast.failure(error, t('downloadFailed'));
    }
  };
}
