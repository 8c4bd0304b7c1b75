import { sql } from 'kysely';
import { phrase } from '../../../i18n/server/phrase';
import type { FileField } from '../../../resources/define/fields/file';
import type { ImageField } from '../../../resources/define/fields/image';
import { imagePath, imageName } from '../../files/images';
import type { UploadKind } from '../../files/uploads';
import { newValues, type Edit } from '../core/edit';
import type { Writer } from '../core/reader';
import { ownColumn } from './plain';
import type { Saved, ServerPart, BoundField } from './server-part';

type UploadField = BoundField<FileField | ImageField>;

/** The field's own column, and some of what is noted about its upload. */
function withFacts(name: string, ...facts: string[]) {
  const fact = (column: string) =>
    sql`(select ${sql.id('u', column)} from upload u where u.name = ${ownColumn(name)})`;
  return {
    [name]: ownColumn(name),
    ...Object.fromEntries(facts.map((column) => [`${name}_${column}`, fact(column)])),
  };
}

export const imagePart: ServerPart<ImageField> = {
  columns: (name) => [{ name, type: 'text', upload: 'image' }],
  restored: imageName,
  select: ({ name }) => withFacts(name, 'width', 'height'),
  companions: (name) => [`${name}_width`, `${name}_height`],
  decode: (cell) => imagePath(String(cell)),
  resolve: async (bound, writer, edits) => void (await claim(bound, 'image', writer, edits)),
  save: markAttached,
};

export const filePart: ServerPart<FileField> = {
  columns: (name) => [{ name, type: 'text', upload: 'file' }],
  indexes: ({ name }) => [{ columns: [name] }],

  select: ({ name }) => withFacts(name, 'size', 'has_preview'),

  async resolve(bound, writer, edits) {
    const clientNames = await claim(bound, 'file', writer, edits);
    for (const { values } of edits) {
      values[bound.field.nameIn] ??= clientNames.get(String(values[bound.name])) ?? null;
    }
  },

  save: markAttached,
};

/** An upload attaches once, and only to a save by whoever uploaded it. Gives the names that they came with. */
async function claim({ name, field }: UploadField, kind: UploadKind, writer: Writer, edits: readonly Edit[]) {
  const claims = newValues(edits, name);
  if (claims.length === 0) return new Map<string, string>();
  const uploads = await writer.db
    .selectFrom('upload')
    .select(['name', 'client_name', 'uploader_id', 'attached'])
    .where(
      writer.dialect.inList(
        sql.id('name'),
        claims.map(({ values }) => String(values[name])),
      ),
    )
    .where('kind', '=', kind)

    .execute();
  const mine = new Map(
    uploads
      .filter(
        (upload) =>
          writer.source === 'restore' || (!upload.attached && upload.uploader_id === writer.actor.id),
      )
      .map((upload) => [upload.name, upload.client_name]),
  );
  for (const { values, problems } of claims) {
    if (!mine.has(String(values[name]))) problems[name] = phrase('unknownUpload', { field: field.label });
  }
  return mine;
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
