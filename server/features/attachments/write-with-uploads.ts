import { isDiskFull } from '../../db/failures';
import { Deadline } from '../../deadline';
import { insertUploadRow, previewName, putUploadFiles, type NewUpload } from '../../files/uploads';
import type { Actor } from '../../records/core/actor';
import type { Writer } from '../../records/core/reader';
import type { Services } from '../feature';

const CLEAN_UP_MS = 2_000;

/** Stores uploads together with a write. If the write is refused, their files are removed again. */
export async function writeWithUploads<Result>(
  { records, files, log }: Pick<Services, 'records' | 'files' | 'log'>,
  { actor, uploads }: { actor: Actor; uploads: readonly NewUpload[] },
  work: (writer: Writer) => Promise<Result>,
): Promise<Result> {
  let isCommitting = false;
  try {
    for (const upload of uploads) await putUploadFiles(files, upload);
    return await records.write(actor, async (writer) => {
      for (const upload of uploads) await insertUploadRow(writer.db, upload);
      const result = await work(writer);
      isCommitting = true;
      return result;
    });
  } catch (error) {
    // A commit that got no answer may have gone through, and then its files are needed.
    if (!isCommitting || (error instanceof Error && isDiskFull(error))) {
      const names = uploads.flatMap(({ name, preview }) => (preview ? [name, previewName(name)] : name));
      await new Deadline(CLEAN_UP_MS)
        .run(() => Promise.all(names.map((name) => files.remove(name))))
        .catch((err: unknown) => log.warn({ err, names }, 'Could not remove the files of a refused upload'));
    }
    throw error;
  }
}
