import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { brotliDecompressSync } from 'node:zlib';
import { expect, onTestFinished, test } from 'vitest';
import { readConfig } from '../../config';
import { createLog } from '../../log';
import { PASSWORD } from '../../testing/accounts';
import { emptyStorage, POSTGRES } from '../../testing/test-server';
import { currentSchema, openHaluan } from '../haluan';

const RELEASED = join(import.meta.dirname, '../../features/backup/fixtures/0.1.0/haluan.sqlite.br');

async function newStorage() {
  const { env, remove } = await emptyStorage();
  onTestFinished(remove);
  return env;
}

async function linesOfStart(env) {
  const lines = [];
  const options = { ...currentSchema(), print: (line) => lines.push(line) };
  await (
    await openHaluan(readConfig({ ...env, ADMIN_PASSWORD: PASSWORD }), createLog('silent'), options)
  ).close();
  return lines;
}

test('a new database prints no progress, at its first start or its second', async () => {
  const env = await newStorage();
  expect([await linesOfStart(env), await linesOfStart(env)]).toEqual([[], []]);
});

test.skipIf(POSTGRES)('an upgrade says what it is doing and how long it took, once', async () => {
  const env = await newStorage();
  await writeFile(join(env.DATA_DIR, 'haluan.sqlite'), brotliDecompressSync(await readFile(RELEASED)));
  const lines = await linesOfStart(env);
  expect(lines[0]).toBe('Upgrading the database: getting ready.');
  expect(lines).toContain('Upgrading the database: building the search index of transaction.');
  expect(lines).toContainEqual(expect.stringMatching(/statuses, 0 of \d+ done\.$/));
  expect(lines.at(-1)).toMatch(/^The upgrade took \d+\.\d seconds\.$/);
  expect(await linesOfStart(env)).toEqual([]);
});
