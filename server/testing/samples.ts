import { randomInt, randomUUID } from 'node:crypto';
import { sharedPart } from '../../resources/define/fields';
import { SYSTEM } from '../records/core/actor';
import { readRow } from '../records/read';
import { saveRecord } from '../records/save';
import { PASSWORD } from './accounts';
import { formOf } from './api-client';
import { picture } from './files';

/** The values that a field type's `sample` cannot make by itself. `input` has the fields above it. */
function sampleSource(server, resource, input) {
  return {
    word: () => `w${randomUUID().slice(0, 8)}`,
    digits: () => String(randomInt(1e9)),
    password: PASSWORD,
    image: async () => new File([await picture().png().toBuffer()], 'sample.png'),
    upload: async () => (await server.admin.upload(resource.api, 'note.txt', 'note')).file_name,
    values: (fields) => sampleOf(fields, server, resource),
    async record(name, within) {
      const { catalogue } = server.haluan.records.reader;
      const target = catalogue.get(catalogue.get(name).table);
      if (target === resource) return null;
      return (await sampleRecord(server, target, within ? { [target.parent.field]: input[within] } : {})).id;
    },
  };
}

async function sampleOf(fields, server, resource, given = {}) {
  const input = { ...given };
  const source = sampleSource(server, resource, input);
  for (const [name, field] of Object.entries(fields)) {
    if (!field.derived) input[name] ??= await sharedPart(field).sample(field, source);
  }
  return input;
}

/** An input with a value for every field, worked out from the schema alone. */
export async function sampleInput(server, resource, given = {}) {
  return sampleOf(resource.fields, server, resource, given);
}

/** JSON, or a multipart form where the input has a file. */
export function bodyOf(input) {
  const isMultipart = Object.values(input).some((value) => value instanceof File);
  return isMultipart
    ? formOf(Object.fromEntries(Object.entries(input).filter(([, value]) => value !== null)))
    : input;
}

/** A stored record of any resource, also of one that the API cannot create. */
export async function sampleRecord(server, resource, given = {}) {
  const { records } = server.haluan;
  const base = records.reader.catalogue.get(resource.table);
  const input = await sampleInput(server, base, given);
  if (base.permissions.create.length > 0) return server.admin.create(base.api, bodyOf(input));
  const withoutFiles = Object.fromEntries(
    Object.entries(input).filter(([, value]) => !(value instanceof File)),
  );
  return records.write(SYSTEM, async (writer) =>
    readRow(writer, base, await saveRecord(writer, base, { input: withoutFiles })),
  );
}
