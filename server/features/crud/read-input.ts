import type { FastifyRequest } from 'fastify';
import { LIMITS } from '../../../contract/limits';
import { inputNames, sharedPart } from '../../../resources/define/fields';
import type { Values } from '../../../resources/define/fields/field-type';
import type { Resource } from '../../../resources/define/resource';
import type { Session } from '../../http/access';
import { imageName, storeImage } from '../../files/images';
import type { UploadStorage } from '../../files/uploads';
import { readMultipart } from '../../http/multipart';
import { InvalidRecords, Refusal } from '../../refusal';

export interface SaveRequest {
  actor: Session['actor'];
  body: Values;
  request: FastifyRequest;
}

/**
 * Reads the input of a `store` or `update` from JSON or a multipart form. Images are re-encoded and stored here, before
 * the transaction begins, and the input gets their names.
 */
export async function readInput(
  storage: UploadStorage,
  resource: Resource,
  { actor, body, request }: SaveRequest,
): Promise<Values> {
  const images = Object.entries(resource.fields).filter(([, field]) => sharedPart(field).multipart);
  const { values, files } = request.isMultipart()
    ? await readMultipart(request, { fileBytes: LIMITS.imageBytes, files: Math.max(images.length, 1) })
    : { values: body, files: [] };

  for (const [name, field] of images) {
    // A client that sends back an image's current address leaves the image unchanged.
    for (const key of inputNames(name, field)) if (imageName(values[key])) delete values[key];
  }

  for (const file of files) {
    const [name] = images.find(([key, field]) => inputNames(key, field).includes(file.field)) ?? [];
    if (!name) throw new Refusal(400, 'unexpectedFile', { name: file.field });
    try {
      values[name] = await storeImage(storage, actor.id, file);
    } catch (error) {
      throw error instanceof Refusal ? new InvalidRecords([{ [file.field]: error.phrase }]) : error;
    }
  }
  return values;
}
