import { useEffect, useRef, useState } from 'react';
import type { Uploaded } from '../../providers/file-calls';
import { useApi } from '../../providers/use-api';
import { useToast } from '../../providers/use-toast';
import { useWords } from '../../providers/use-words';
import type { Surroundings } from '../browser-part';

/** Sends a file ahead of its form. One that failed is kept for another try, since a photo may exist nowhere else. */
export function useUpload(form: Surroundings, onUploaded: (uploaded: Uploaded) => void) {
  const [api, toast, words] = [useApi(), useToast(), useWords()];
  const [running, setRunning] = useState<{ name: string; fraction: number }>();
  const [failure, setFailure] = useState<{ reason: string; file?: File }>();
  const controller = useRef<AbortController>(undefined);
  const cancel = () => controller.current?.abort();
  useEffect(() => cancel, []);

  async function send(file: File) {
    const { signal } = (controller.current = new AbortController());
    const onProgress = (fraction: number) => setRunning({ name: file.name, fraction });
    setFailure(undefined);
    onProgress(0);
    try {
      onUploaded((await api.upload(form.resource.name, { file, onProgress, cancel: signal })).data);
      toast.success('uploaded');
    } catch (error) {
      if (!signal.aborted) setFailure({ reason: words.error(error), file });
    } finally {
      setRunning(undefined);
    }
  }

  return {
    running,
    failure,
    cancel,
    start: (file: File) => form.hold(send(file)),
    refuse: (reason: string) => setFailure({ reason }),
  };
}
