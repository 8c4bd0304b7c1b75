import { keepPreviousData, useMutation, useQuery } from '@tanstack/react-query';
import { useState } from 'react';
import type { ImportOptions, ImportReport } from '../../../contract/calls/spreadsheets';
import { SHEET_TYPES, type ImportProgress } from '../../../contract/import';
import type { Resource } from '../../../resources/define';
import { useApi } from '../../providers';
import { blobOfBase64 } from '../../providers/file-calls';
import { useDownload } from '../../ui';
import { useDebounced } from '../../ui/use-debounced';

export type Import = ReturnType<typeof useImport>;
export type StepProps = { state: Import; report: ImportReport };

/** One file's way in. Every change of an option previews it again. */
export function useImport(resource: Resource, file: File) {
  const api = useApi();
  const [options, setOptions] = useState<ImportOptions>({});
  const [skipsInvalid, setSkipsInvalid] = useState(false);
  const [progress, onProgress] = useState<ImportProgress>();
  const typed = JSON.stringify(options);
  const settled = useDebounced(typed);

  function send(more: ImportOptions, cancel?: AbortSignal) {
    onProgress(undefined);
    return api.importFile(resource.name, { file, options: { ...options, ...more }, onProgress, cancel });
  }

  const commit = useMutation({
    mutationFn: () => send({ commit: true, skip_invalid: skipsInvalid, skipped_file: true }),
  });
  const preview = useQuery({
    queryKey: ['import preview', settled],
    queryFn: ({ signal }) => send(JSON.parse(settled), signal),
    placeholderData: keepPreviousData,
    enabled: commit.isIdle,
    staleTime: Infinity,
    gcTime: 0,
  });
  const report = commit.data ?? preview.data;

  const invalidRows = useDownload(async () => {
    const { skipped_file = '' } = commit.data ?? (await send({ skipped_file: true }));
    return {
      name: `${file.name.replace(/\.\w+$/, '')} (!).xlsx`,
      blob: blobOfBase64(skipped_file, SHEET_TYPES.xlsx),
    };
  });

  return {
    file,
    options,
    report,
    progress,
    error: commit.error ?? preview.error,
    isChecking: commit.isIdle && (preview.isFetching || typed !== settled),
    skipsInvalid,
    setSkipsInvalid,
    commit,
    invalidRows,
    change(more: ImportOptions) {
      commit.reset();
      setOptions((current) => ({ ...current, ...more }));
    },
  };
}
