import { inputNames, sharedPart } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import { imageName, imageUpload } from '../../files/images';
import type { NewUpload } from '../../files/uploads';
import type { Session } from '../../http/access';
import type { ReceivedFile } from '../../http/multipart';
import { memoise } from '../../memoise';
import { InvalidRecords, Refusal } from '../../refusal';

export interface SaveRequest {
  actor: Session['actor'];
  body: Values;
  files: readonly ReceivedFile[];
}

const imageFieldsOf = memoise((resource: Resource) =>
  Object.entries(resource.fields).filter(([, field]) => sharedPart(field).multipart),
);

/**
 * Reads the input of a `store` or `update`. Images are re-encoded here, before the transaction begins, and the input
 * gets their names.
 */
export async function readInput(
  resource: Resource,
  { actor, body, files }: SaveRequest,
): Promise<{ input: Values; uploads: NewUpload[] }> {
  const images = imageFieldsOf(resource);
  const input = { ...body };
  const uploads: NewUpload[] = [];

  for (const [name, field] of images) {
    // A client that sends back an image's current address leaves the image unchanged.
    for (const key of inputNames(name, field)) if (imageName(input[key])) delete input[key];
  }

  for (const file of files) {
    const [name] = images.find(([key, field]) => inputNames(key, field).includes(file.field)) ?? [];
    if (!name) throw new Refusal(400, 'unexpectedFile', { name: file.field });
    const upload = await imageUpload(actor.id, file).catch((error: unknown) => {
      const isInvalid = error instanceof Refusal && error.status === 422;
      throw isInvalid ? new InvalidRecords([{ [file.field]: error.phrase }]) : error;
    });
    input[name] = upload.name;
    uploads.push(upload);
  }
  return { input, uploads };
}
