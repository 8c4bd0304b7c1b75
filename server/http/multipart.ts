import { createHash } from 'node:crypto';
import { mkdir, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import type { FastifyRequest } from 'fastify';
import { LIMITS, MIB } from '../../contract/limits';
import type { Values } from '../../resources/define/fields/field-type';
import { isDiskFull } from '../db/failures';
import { safeFileName } from '../files/file-names';
import type { NamedFile } from '../files/uploads';
import { Refusal } from '../refusal';

const MAX_FIELDS = 100;

export interface ReceivedFile extends NamedFile {
  /** The form field that it came in. */
  field: string;
  sha256: string;
}

export interface Form {
  values: Values;
  files: ReceivedFile[];
}

export interface FormLimits {
  fileBytes: number;
  files: number;
}

/** Receives a multipart form within its limits. Its files go straight to `folder`, which is removed after `use`. */
export async function withForm<Result>(
  request: FastifyRequest,
  { folder, ...limits }: FormLimits & { folder: string },
  use: (form: Form) => Promise<Result>,
): Promise<Result> {
  if (!request.isMultipart()) throw new Refusal(415, 'notMultipart');
  // A body whose Content-Length is too large is refused before any of it is read.
  if (Number(request.headers['content-length']) > limits.files * limits.fileBytes + LIMITS.jsonBytes) {
    throw new Refusal(413, 'uploadTooLarge', { mib: limits.fileBytes / MIB });
  }
  try {
    const startedAt = performance.now();
    const form = await readForm(request, folder, limits);
    return await request.deadline.extend(performance.now() - startedAt).run(() => use(form));
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

async function readForm(request: FastifyRequest, folder: string, limits: FormLimits): Promise<Form> {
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
      await mkdir(folder, { recursive: true });
      const saved = await saveStream(part.file, join(folder, String(files.length)));
      if (part.file.truncated) throw new Refusal(413, 'fileTooLarge', { name, mib: limits.fileBytes / MIB });
      // A browser sends an empty file input as a file without name or bytes.
      if (saved.size > 0) files.push({ field: part.fieldname, name, ...saved });
      else if (part.filename) throw new Refusal(400, 'emptyFile', { name });
    }
  } catch (error) {
    if (error instanceof Refusal || isDiskError(error)) throw error;
    const { FilesLimitError } = request.server.multipartErrors;
    throw error instanceof FilesLimitError
      ? new Refusal(413, 'tooManyFiles', { limit: limits.files })
      : new Refusal(400, 'brokenUpload');
  }
  return { values, files };
}

const isDiskError = (error: unknown) => error instanceof Error && ('path' in error || isDiskFull(error));

async function saveStream(stream: AsyncIterable<Buffer>, path: string) {
  const hash = createHash('sha256');
  let size = 0;
  async function* counted() {
    for await (const chunk of stream) {
      hash.update(chunk);
      size += chunk.length;
      yield chunk;
    }
  }
  await writeFile(path, counted());
  return { path, size, sha256: hash.digest('hex') };
}
