import { use, useEffect, useRef, useState } from 'react';
import { useEvent } from 'react-admin';
import type { Uploaded } from '../../../contract/calls/attachments';
import type { Resource } from '../../../resources/define';
import type { FileField } from '../../../resources/define/fields/file';
import { useApi, useI18n, useToast } from '../../providers';
import { FormContext } from '../inputs/form-context';

/**
 * Sends a file ahead of its form. A photo may exist nowhere else, so one that failed is kept, and the form
 * cannot be saved until it is sent or given up.
 */
export function useUpload(resource: Resource, field: FileField, onUploaded: (uploaded: Uploaded) => void) {
  const { blockSubmit } = use(FormContext);
  // The file's row may have moved by the time that the upload ends.
  const finish = useEvent(onUploaded);
  const api = useApi();
  const toast = useToast();
  const i18n = useI18n();
  const [pending, setPending] = useState<{ file: File; fraction: number; hasFailed?: boolean }>();
  const [problem, setProblem] = useState<string>();
  const controller = useRef<AbortController>(undefined);
  const isPending = pending !== undefined;
  useEffect(() => (isPending ? blockSubmit?.() : undefined), [isPending, blockSubmit]);
  useEffect(() => () => controller.current?.abort(), []);

  async function send(file: File) {
    const { signal } = (controller.current = new AbortController());
    const onProgress = (fraction: number) => setPending({ file, fraction });
    setProblem(undefined);
    onProgress(0);
    try {
      finish(await api.upload(resource.name, { file, onProgress, cancel: signal }));
      setPending(undefined);
      toast.success(field.isEvidence ? 'uploaded' : 'fileAdded');
    } catch (error) {
      if (signal.aborted) return;
      setPending({ file, fraction: 0, hasFailed: true });
      setProblem(i18n.errorMessage(error));
    }
  }

  function giveUp() {
    controller.current?.abort();
    setPending(undefined);
    setProblem(undefined);
  }

  return { pending, problem, giveUp, start: (file: File) => void send(file), refuse: setProblem };
}
