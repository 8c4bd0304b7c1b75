import { sql } from 'kysely';
import { phrase } from '../../../i18n/server/phrase';
import { nameKeyOf, type FileField } from '../../../resources/define/fields/file';
import type { ImageField } from '../../../resources/define/fields/image';
import { imagePath, imageName } from '../../files/images';
import type { UploadKind } from '../../files/uploads';
import { editsWithNewValue, type Edit } from '../core/edit';
import type { Writer } from '../core/reader';
import { ownColumn } from './plain';
import type { Saved, ServerPart, BoundField } from './server-part';

type UploadField = BoundField<FileField | ImageField>;

const uploadColumn = (name: string, column: string) =>
  sql`(select ${sql.id('u', column)} from upload u where u.name = ${ownColumn(name)})`;

/** Selects the field's own column, and these columns of its row in the `upload` table. */
function selectWithUpload(name: string, ...uploadColumns: string[]) {
  return {
    [name]: ownColumn(name),
    ...Object.fromEntries(uploadColumns.map((column) => [`${name}_${column}`, uploadColumn(name, column)])),
  };
}

export const imagePart: ServerPart<ImageField> = {
  columns: (name) => [{ name, type: 'text', upload: 'image' }],
  restored: imageName,
  select: ({ name }) => selectWithUpload(name, 'width', 'height'),
  extraKeys: (name) => [`${name}_width`, `${name}_height`],
  decode: (cell) => imagePath(String(cell)),
  resolve: async (bound, writer, edits) => void (await checkUploads(bound, 'image', writer, edits)),
  save: markAttached,
};

export const filePart: ServerPart<FileField> = {
  columns: (name) => [{ name, type: 'text', upload: 'file' }],
  indexes: ({ name }) => [{ columns: [name] }],

  select: ({ name, field }) => ({
    ...selectWithUpload(name, 'size', 'has_preview'),
    ...(!field.nameIn && { [nameKeyOf(name, field)]: uploadColumn(name, 'client_name') }),
  }),

  async resolve(bound, writer, edits) {
    const clientNames = await checkUploads(bound, 'file', writer, edits);
    const { name, field } = bound;
    for (const { values, changed } of edits) {
      const clientName = clientNames.get(String(values[name])) ?? null;
      if (field.nameIn) values[field.nameIn] ??= clientName;
      else if (changed.has(name)) values[nameKeyOf(name, field)] = clientName;
    }
  },

  save: markAttached,
};

/**
 * Checks that each new upload is unattached and was uploaded by the actor, unless a record is being restored. Returns
 * the original file names of the accepted uploads.
 */
async function checkUploads(bound: UploadField, kind: UploadKind, writer: Writer, edits: readonly Edit[]) {
  const { name, field } = bound;
  const touched = editsWithNewValue(edits, name);
  if (touched.length === 0) return new Map<string, string>();
  const uploadNames = touched.map(({ values }) => String(values[name]));
  const uploads = await writer.db
    .selectFrom('upload')
    .select(['name', 'client_name', 'uploader_id', 'attached'])
    .where(writer.dialect.inList(sql.id('name'), uploadNames))
    .where('kind', '=', kind)
    .execute();
  const accepted = uploads.filter(
    (upload) => writer.source === 'restore' || (!upload.attached && upload.uploader_id === writer.actor.id),
  );
  const clientNames = new Map(accepted.map((upload) => [upload.name, upload.client_name]));
  for (const { values, problems } of touched) {
    if (!clientNames.has(String(values[name])))
      problems[name] = phrase('unknownUpload', { field: field.label });
  }
  return clientNames;
}

async function markAttached({ name }: UploadField, { db, dialect }: Writer, saved: readonly Saved[]) {
  const names = saved.map(({ values }) => values[name]).filter((value) => typeof value === 'string');
  if (names.length === 0) return;
  await db
    .updateTable('upload')
    .set({ attached: 1, loose_since: null })
    .where(dialect.inList(sql.id('name'), names))
    .execute();
}
