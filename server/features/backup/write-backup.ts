import { createHash, hash } from 'node:crypto';
import { createWriteStream } from 'node:fs';
import { rename, rm } from 'node:fs/promises';
import { dirname } from 'node:path';
import { PassThrough, Readable } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { pipeline } from 'node:stream/promises';
import { sql } from 'kysely';
import { ZipFile } from 'yazl';
import type { Cells, Db } from '../../db/database';
import { readLedger } from '../../db/ledger';
import type { TableSpec } from '../../db/table-spec';
import { syncFolder } from '../../files/file-store';
import { DISCARDED, previewName } from '../../files/uploads';
import type { Services } from '../feature';
import type { Reader } from '../../records/core/reader';
import { filePath, MANIFEST, tablePath, type Manifest } from './format';

const BATCH = 2_000;

/** A store that keeps uploads outside the archive. */
export interface FilePool {
  /** Returns a file's hash if the pool has an intact copy, so that the file need not be fetched again. */
  hashOf(name: string): Promise<string | undefined>;
  put(name: string, bytes: Buffer): Promise<void>;
}

/**
 * Writes a snapshot of the database, with the uploads that it names, without blocking other writes. The archive
 * appears complete or not at all. `missing` in the result names the uploads whose bytes could not be found.
 */
export async function writeBackup(
  storage: Pick<Services, 'database' | 'records' | 'files'>,
  path: string,
  pool?: FilePool,
) {
  const zip = new ZipFile();
  const partial = `${path}.${process.pid}.partial`;
  const written = pipeline(zip.outputStream, createWriteStream(partial, { mode: 0o600, flush: true }));

  /** Entries are added one at a time, so that only one is ever in memory. */
  async function add(name: string, content: AsyncIterable<Buffer> | Buffer[], compressionLevel: number) {
    const entry = new PassThrough();
    zip.addReadStream(entry, name, { compressionLevel, forceZip64Format: name.startsWith('tables/') });
    await Promise.race([pipeline(Readable.from(content), entry), written]);
  }

  try {
    const { names, ...fromDb } = await storage.database.snapshot((db) =>
      addTables(storage.records.reader, db, (name, lines) => add(name, lines, 3)),
    );
    const manifest: Manifest = { haluan_backup: 1, ...fromDb, files: [], files_are_beside: Boolean(pool) };
    const missing: string[] = [];

    for (const name of names) {
      let sha256 = await pool?.hashOf(name);
      const stream = sha256 ? undefined : await storage.files.read(name);
      if (stream) {
        const bytes = await buffer(stream);
        await (pool ? pool.put(name, bytes) : add(filePath(name), [bytes], 0));
        sha256 = hash('sha256', bytes);
      }
      if (sha256) manifest.files.push({ name, sha256 });
      else if (await isStillNeeded(storage.database.db, name)) missing.push(name);
    }

    await add(MANIFEST, [Buffer.from(JSON.stringify(manifest))], 6);
    zip.end();
    await written;
    await rename(partial, path);
    await syncFolder(dirname(path));
    const rows = manifest.tables.reduce((sum, table) => sum + table.rows, 0);
    return { rows, files: manifest.files.length, missing };
  } catch (error) {
    written.catch(() => undefined);
    await rm(partial, { force: true });
    throw error;
  }
}

/** An upload may have been swept since the snapshot was taken. */
async function isStillNeeded(db: Db, fileName: string): Promise<boolean> {
  const [name = ''] = fileName.split('.');
  const upload = await db.selectFrom('upload').select('kind').where('name', '=', name).executeTakeFirst();
  return upload !== undefined && upload.kind !== DISCARDED;
}

export const describeMissing = (missing: readonly string[]) =>
  `The backup lacks ${missing.length.toLocaleString('en')} of the uploaded files, such as ${missing[0]}, because they are not in the file store.`;

async function addTables(
  reader: Reader,
  db: Db,
  add: (name: string, lines: AsyncIterable<Buffer>) => Promise<void>,
) {
  const format = (await readLedger(db, 'format')).get('version') ?? 0;
  const lastIds = await reader.dialect.lastIds(db);
  const tables: Manifest['tables'] = [];

  for (const table of reader.tables) {
    const checksum = createHash('sha256');
    let rowCount = 0;
    async function* lines() {
      for await (const rows of readTableInBatches(db, table)) {
        const arrays = rows.map((row) => [row.id, ...table.columns.map(({ name }) => row[name])]);
        const chunk = Buffer.from(arrays.map((values) => `${JSON.stringify(values)}\n`).join(''));
        rowCount += rows.length;
        checksum.update(chunk);
        yield chunk;
      }
    }
    await add(tablePath(table.name), lines());
    const columns = table.columns.map(({ name, type, notNull, target, cascade, companion, binary }) => ({
      name,
      type,
      notNull,
      target,
      cascade,
      binary: companion ? true : binary,
    }));
    const last_id = lastIds.get(table.name) ?? 0;
    tables.push({ name: table.name, columns, last_id, rows: rowCount, sha256: checksum.digest('hex') });
  }

  // Resized copies of images are left out, since they are made again on request.
  const uploads = await db
    .selectFrom('upload')
    .select(['name', 'has_preview'])
    .where('kind', '<>', DISCARDED)
    .orderBy('id')
    .execute();
  const names = uploads.flatMap(({ name, has_preview }) => (has_preview ? [name, previewName(name)] : name));
  const steps = [...(await readLedger(db, 'step')).keys()];
  return { format, steps, created_at: new Date().toISOString(), tables, names };
}

async function* readTableInBatches(db: Db, { name }: TableSpec): AsyncGenerator<Cells[]> {
  for (let last = 0; ;) {
    const query = sql<Cells>`select * from ${sql.id(name)} where id > ${last} order by id limit ${BATCH}`;
    const { rows } = await query.execute(db);
    if (rows.length === 0) return;
    last = Number(rows.at(-1)?.id);
    yield rows;
  }
}
