import { ApiError } from '../../contract/api-error';
import type { ImportOptions, ImportReport } from '../../contract/calls/spreadsheets';
import { payloadOf, type Envelope } from '../../contract/envelope';
import { jsonOf } from '../../contract/fetch-api';
import { PROGRESS_TYPE, type ImportProgress, type SheetFormat } from '../../contract/import';
import type { Catalogue } from '../../resources/define/catalogue';
import { toHttpCall } from './declared-call';
import { namedBlobOf } from './file-calls';
import type { Http } from './http';
import type { Refresh } from './refresh';

export interface ImportParams {
  file: File;
  options: ImportOptions;
  onProgress(progress: ImportProgress): void;
  cancel?: AbortSignal;
}

type ImportLine = ImportProgress | (Envelope<ImportReport | null> & { status: number });

export function importCalls(http: Http, catalogue: Catalogue, refresh: Refresh) {
  return {
    async getTemplate(name: string, { format }: { format: SheetFormat }) {
      const request = { resource: catalogue.get(name), query: { format } };
      const [method, path, options] = toHttpCall('GET {resource}/import/template', request);
      return namedBlobOf(await http.send(method, path, { ...options, accept: '*/*' }));
    },

    /** A commit that errors have stopped is no failure here: its report says so. */
    async importFile(name: string, { file, options, onProgress, cancel }: ImportParams) {
      const body = new FormData();
      body.set('options', JSON.stringify(options));
      body.set('file', file);
      const path = `${catalogue.get(name).api}/import`;
      const response = await http.send('POST', path, { body, accept: PROGRESS_TYPE, signal: cancel });
      // The answer to a repeat of a stored import comes whole.
      if (!response.headers.get('content-type')?.includes(PROGRESS_TYPE)) {
        void refresh(name);
        return payloadOf(await jsonOf(response)) as ImportReport;
      }

      for await (const text of readLines(response)) {
        const line: ImportLine = JSON.parse(text);
        if (!('status' in line)) onProgress(line);
        else if (!line.data) throw new ApiError(line.status, line);
        else {
          if (line.data.committed) void refresh(name);
          return line.data;
        }
      }
      throw new ApiError(0, undefined);
    },
  };
}

/** The whole lines of an answer, as they arrive. One that breaks off just ends. */
async function* readLines({ body }: Response): AsyncGenerator<string> {
  const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = '';
  for (;;) {
    const chunk = await reader?.read().catch(() => undefined);
    if (!chunk || chunk.done) return;
    const lines = (rest + chunk.value).split('\n');
    rest = lines.pop() ?? '';
    yield* lines;
  }
}
