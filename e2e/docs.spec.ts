import { execFile } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { PASSWORD } from '../server/testing/accounts';
import { ROOT, scratchFolder } from './support/built-server';
import { expect, test } from './support/fixtures';

test("the API page's examples run as they are written", async ({ server, api }) => {
  const blocks = [...readFileSync(join(ROOT, 'docs/api.md'), 'utf8').matchAll(/```sh\n(.*?)```/gs)].map(
    ([, block]) => block,
  );
  const folder = scratchFolder();
  const env = { PATH: process.env.PATH, API: `${server.url}/api`, PASSWORD };
  const { stdout } = await promisify(execFile)('bash', ['-euo', 'pipefail', '-c', blocks.join('\n')], {
    cwd: folder.path,
    env,
  });

  expect(stdout).toContain('"status":"Departed"');
  expect(readFileSync(join(folder.path, 'shipments.csv'), 'utf8')).toContain('HLN0001');
  expect(await api.read('transaction')).toMatchObject([
    { bl: 'HLN0001', eta: '2026-05-04', eta_history: [{ reason: 'Port congestion' }] },
  ]);
  folder.remove();
});
