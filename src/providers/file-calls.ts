import type { CallName } from '../../contract/calls';
import type { Uploaded } from '../../contract/calls/attachments';
import { isObject, payloadOf } from '../../contract/envelope';
import { jsonOf } from '../../contract/fetch-api';
import type { Catalogue } from '../../resources/define/catalogue';
import { toHttpCall, type CallArgs } from './declared-call';
import type { Http } from './http';

export type ZipCall = Extract<CallName, `${string}/download_${string}`>;

export interface NamedBlob {
  name: string;
  blob: Blob;
}

interface UploadParams {
  file: File;
  onProgress(fraction: number): void;
  cancel: AbortSignal;
}

/** An attachment, under the name that the server gave it. */
export async function namedBlobOf(response: Response, otherwise = 'download'): Promise<NamedBlob> {
  const { parse } = await import('content-disposition');
  const { parameters } = parse(response.headers.get('content-disposition') ?? 'attachment');
  return { name: parameters.filename ?? otherwise, blob: await response.blob() };
}

export function blobOfBase64(text: string, type: string): Blob {
  return new Blob([Uint8Array.from(atob(text), (character) => character.charCodeAt(0))], { type });
}

export function fileCalls(http: Http, catalogue: Catalogue) {
  return {
    async upload(name: string, { file, onProgress, cancel }: UploadParams) {
      const form = new FormData();
      form.set('file', file);
      const path = `${catalogue.get(name).api}/upload/`;
      return payloadOf(await http.upload(path, form, onProgress, cancel)) as Uploaded;
    },

    /** A private file, or its preview. An `img` cannot send the token, so even previews are fetched. */
    async getFile(name: string, { file, kind }: { file: string; kind: 'file' | 'preview' }) {
      const request = { resource: catalogue.get(name), name: file };
      const [method, path] = toHttpCall(`GET {resource}/${kind}/:name`, request);
      return (await http.send(method, path, { accept: '*/*' })).blob();
    },

    /** The file that a declared call sends. */
    async download<Name extends CallName>(name: Name, ...args: CallArgs<Name>): Promise<NamedBlob> {
      const [method, path, { query }] = toHttpCall(name, ...args);
      return namedBlobOf(await http.send(method, path, { query, accept: '*/*' }));
    },

    /** A zip, whether it comes as itself or as base64. Null if there is nothing to put in one. */
    async getZip(name: ZipCall, { id }: { id: number }): Promise<NamedBlob | null> {
      const [method, path] = toHttpCall(name, { id });
      const response = await http.send(method, path, { accept: 'application/zip, application/json' });
      if (response.headers.get('content-type') === 'application/zip')
        return namedBlobOf(response, 'evidence.zip');
      const data = payloadOf(await jsonOf(response));
      if (!isObject(data) || typeof data.file !== 'string' || data.file === '') return null;
      const blob = blobOfBase64(data.file, 'application/zip');
      return { name: String(data.filename).replace(/(\.zip)?$/i, '.zip'), blob };
    },
  };
}
