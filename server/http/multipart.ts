import { buffer } from 'node:stream/consumers';
import type { FastifyRequest } from 'fastify';
import { LIMITS, MIB } from '../../contract/limits';
import type { Values } from '../../resources/define/fields/field-type';
import { safeFileName } from '../files/file-names';
import type { NamedFile } from '../files/uploads';
import { Refusal } from '../refusal';

const MAX_FIELDS = 100;

export interface ReceivedFile extends NamedFile {
  /** The form field that it came in. */
  field: string;
}

/** Reads a multipart form's text fields and files into memory, within the given limits. */
export async function readMultipart(
  request: FastifyRequest,
  limits: { fileBytes: number; files: number },
): Promise<{ values: Values; files: ReceivedFile[] }> {
  if (!request.isMultipart()) throw new Refusal(415, 'notMultipart');
  const mib = limits.fileBytes / MIB;
  // A body whose Content-Length is too large is refused before any of it is read.
  if (Number(request.headers['content-length']) > limits.files * limits.fileBytes + LIMITS.jsonBytes) {
    throw new Refusal(413, 'uploadTooLarge', { mib });
  }

  const values: Values = {};
  const files: ReceivedFile[] = [];
  const parts = request.parts({
    limits: {
      fileSize: limits.fileBytes,
      files: limits.files,
      fields: MAX_FIELDS,
      fieldSize: LIMITS.jsonBytes / 16,
    },
  });
  try {
    for await (const part of parts) {
      if (part.type === 'field') {
        if (part.valueTruncated) throw new Refusal(413, 'fieldTooLarge', { name: part.fieldname });
        values[part.fieldname] = part.value;
        continue;
      }
      const name = safeFileName(part.filename ?? '');
      const bytes = await buffer(part.file);
      if (part.file.truncated) throw new Refusal(413, 'fileTooLarge', { name, mib });
      // A browser sends an empty file input as a file without name or bytes.
      if (bytes.length > 0) files.push({ field: part.fieldname, name, bytes });
      else if (part.filename) throw new Refusal(400, 'emptyFile', { name });
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { FilesLimitError } = request.server.multipartErrors;
    throw error instanceof FilesLimitError
      ? new Refusal(413, 'tooManyFiles', { limit: limits.files })
      : new Refusal(400, 'brokenUpload');
  }
  return { values, files };
}
