import { randomInt, randomUUID } from 'node:crypto';
import { SYSTEM } from '../records/core/actor';
import { readRow } from '../records/read';
import { saveRecord } from '../records/save';
import { PASSWORD } from './accounts';
import { formOf } from './api-client';
import { picture } from './files';

const word = () => `w${randomUUID().slice(0, 8)}`;
const FORMATS = {
  email: () => `${word()}@example.com`,
  digits: () => String(randomInt(1e9)),
  phone: () => '0811 2345 678',
  link: () => `/${word()}`,
};

/** A valid input for each type of field. A new type fails the suites until it has one here. */
const SAMPLES = {
  text: (field) => (FORMATS[field.format] ?? word)(),
  integer: (field) => field.min ?? 1,
  toggle: () => 1,
  day: () => '2026-03-08',
  instant: () => '2026-03-08T02:30:00+07:00',
  color: () => '#0b63ce',
  choice: (field) => Object.keys(field.choices).at(-1),
  timeZone: () => 'Asia/Makassar',
  emails: () => [FORMATS.email()],
  icon: () => 'anchor',
  password: () => PASSWORD,
  image: async () => new File([await picture().png().toBuffer()], 'sample.png'),
  file: async (_field, { server, resource }) =>
    (await server.admin.upload(resource.api, 'note.txt', 'note')).file_name,
  references: () => [],
  rows: async (field, context) => [await sampleOf(field.fields, context)],

  async reference(field, { server, resource, input }) {
    const { catalogue } = server.haluan.records.reader;
    const target = catalogue.get(catalogue.get(field.target).table);
    if (target === resource) return null;
    return (
      await sampleRecord(server, target, field.within ? { [target.parent.field]: input[field.within] } : {})
    ).id;
  },
};

async function sampleOf(fields, context, given = {}) {
  const input = { ...given };
  for (const [name, field] of Object.entries(fields)) {
    if (!field.derived) input[name] ??= await SAMPLES[field.type](field, { ...context, input });
  }
  return input;
}

/** An input with a value for every field, worked out from the schema alone. */
export async function sampleInput(server, resource, given = {}) {
  return sampleOf(resource.fields, { server, resource }, given);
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
