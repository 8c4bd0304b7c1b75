import { createHash } from 'node:crypto';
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
import { previewName } from '../../files/uploads';
import type { Services } from '../feature';
import type { Reader } from '../../records/core/reader';
import { filePath, MANIFEST, tablePath, type Manifest } from './format';

const BATCH = 2_000;

/** Keeps files outside the archive. It gives the hash of one that it has unharmed, which then is not fetched again. */
export interface FilePool {
  hashOf(name: string): Promise<string | undefined>;
  put(name: string, bytes: Buffer): Promise<void>;
}

export const sha256Of = (bytes: Uint8Array) => createHash('sha256').update(bytes).digest('hex');

/**
 * Writes the database as it is at one moment, with the files that it names. Writes go on meanwhile.
 * The file is there whole or not at all. Gives the names of uploads whose bytes could not be found.
 */
export async function writeBackup(
  storage: Pick<Services, 'database' | 'records' | 'files'>,
  path: string,
  pool?: FilePool,
) {
  const [zip, partial] = [new ZipFile(), `${path}.${process.pid}.partial`];
  const written = pipeline(zip.outputStream, createWriteStream(partial, { mode: 0o600, flush: true }));

  /** Entries are added one at a time, so that only one is ever held. */
  async function add(name: string, content: AsyncIterable<Buffer> | Buffer[], compressionLevel: number) {
    const taken = new PassThrough();
    zip.addReadStream(taken, name, { compressionLevel, forceZip64Format: name.startsWith('tables/') });
    await Promise.race([pipeline(Readable.from(content), taken), written]);
  }

  try {
    const { names, ...ofDatabase } = await storage.database.snapshot((db) =>
      addTables(storage.records.reader, db, (name, lines) => add(name, lines, 3)),
    );
    const manifest: Manifest = {
      haluan_backup: 1,
      ...ofDatabase,
      files: [],
      files_are_beside: pool !== undefined,
    };
    const missing: string[] = [];

    for (const name of names) {
      let sha256 = await pool?.hashOf(name);
      const stream = sha256 ? undefined : await storage.files.read(name);
      if (stream) {
        const bytes = await buffer(stream);
        await (pool ? pool.put(name, bytes) : add(filePath(name), [bytes], 0));
        sha256 = sha256Of(bytes);
      }
      if (sha256) manifest.files.push({ name, sha256 });
      else missing.push(name);
    }

    await add(MANIFEST, [Buffer.from(JSON.stringify(manifest))], 6);
    zip.end();
    await written;
    await rename(partial, path);
    await syncFolder(dirname(path));
    return {
      rows: manifest.tables.reduce((sum, { rows }) => sum + rows, 0),
      files: manifest.files.length,
      missing,
    };
  } catch (error) {
    written.catch(() => undefined);
    await rm(partial, { force: true });
    throw error;
  }
}

async function addTables(
  reader: Reader,
  db: Db,
  add: (name: string, lines: AsyncIterable<Buffer>) => Promise<void>,
) {
  const format = (await readLedger(db, 'format')).get('version') ?? 0;
  const lastIds = await reader.dialect.lastIds(db);
  const tables: Manifest['tables'] = [];

  for (const table of reader.tables) {
    const [hash, tally] = [createHash('sha256'), { rows: 0 }];
    async function* lines() {
      for await (const rows of rowsOf(db, table)) {
        const chunk = Buffer.from(
          rows
            .map((row) => `${JSON.stringify([row.id, ...table.columns.map(({ name }) => row[name])])}\n`)
            .join(''),
        );
        tally.rows += rows.length;
        hash.update(chunk);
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
    tables.push({
      name: table.name,
      columns,
      last_id: lastIds.get(table.name) ?? 0,
      rows: tally.rows,
      sha256: hash.digest('hex'),
    });
  }

  // The widths of an image are made again when they are asked for.
  const uploads = await db.selectFrom('upload').select(['name', 'has_preview']).orderBy('id').execute();
  const names = uploads.flatMap(({ name, has_preview }) => (has_preview ? [name, previewName(name)] : name));
  return {
    format,
    steps: [...(await readLedger(db, 'step')).keys()],
    created_at: new Date().toISOString(),
    tables,
    names,
  };
}

async function* rowsOf(db: Db, { name }: TableSpec): AsyncGenerator<Cells[]> {
  for (let last = 0; ;) {
    const { rows } =
      await sql<Cells>`select * from ${sql.id(name)} where id > ${last} order by id limit ${BATCH}`.execute(
        db,
      );
    if (rows.length === 0) return;
    last = Number(rows.at(-1)?.id);
    yield rows;
  }
}
