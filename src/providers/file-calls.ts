import { isObject, payloadOf } from '../../contract/envelope';
import { jsonOf } from '../../contract/fetch-api';
import type { Catalogue } from '../../resources/define/catalogue';
import type { Http } from './http';

export interface Uploaded {
  file_name: string;
  client_name: string;
  size?: number;
  has_preview?: number;
}

export interface NamedBlob {
  name: string;
  blob: Blob;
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
    async upload(
      name: string,
      params: { file: File; onProgress(fraction: number): void; cancel: AbortSignal },
    ) {
      const form = new FormData();
      form.set('file', params.file);
      const body = await http.upload(
        `${catalogue.get(name).api}/upload/`,
        form,
        params.onProgress,
        params.cancel,
      );
      return { data: payloadOf(body) as Uploaded };
    },

    /** A private file, or its preview. An `img` cannot send the token, so even previews are fetched. */
    async getFile(name: string, { file, kind }: { file: string; kind: 'file' | 'preview' }) {
      const response = await http.send(
        'GET',
        `${catalogue.get(name).api}/${kind}/${encodeURIComponent(file)}`,
        { accept: '*/*' },
      );
      return { data: await response.blob() };
    },

    /** A zip, whether it comes as itself or as base64. Null if there is nothing to put in one. */
    async getZip(path: string): Promise<{ data: NamedBlob | null }> {
      const response = await http.send('GET', path, { accept: 'application/zip, application/json' });
      if (response.headers.get('content-type') === 'application/zip')
        return { data: await namedBlobOf(response, 'evidence.zip') };
      const data = payloadOf(await jsonOf(response));
      if (!isObject(data) || typeof data.file !== 'string' || data.file === '') return { data: null };

      return {
        data: {
          name: String(data.filename).replace(/(\.zip)?$/i, '.zip'),
          blob: blobOfBase64(data.file, 'application/zip'),
        },
      };
    },
  };
}
