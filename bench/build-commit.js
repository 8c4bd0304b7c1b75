import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { homedir } from 'node:os';
import { join } from 'node:path';
import { fail, ROOT } from '../scripts/run.js';

/** Builds a commit with its own packages, in a folder that is kept for the next run. Returns its hash and its `haluan` command. */
export function buildCommit(revision) {
  const commit = commitOf(revision);
  const folder = join(homedir(), '.cache', 'haluan', commit);
  const command = join(folder, 'bin/haluan.js');
  console.log(`Building ${revision} in ${folder}.`);
  if (!existsSync(join(folder, 'dist/.built'))) {
    mkdirSync(folder, { recursive: true });
    const archive = execFileSync('git', ['archive', commit], { cwd: ROOT, maxBuffer: Infinity });
    execFileSync('tar', ['-x'], { cwd: folder, input: archive });
  }
  const script = "import { build, install } from './scripts/prepare.js'; install(); build();";
  execFileSync(process.execPath, ['--input-type=module', '-e', script], { cwd: folder, stdio: 'inherit' });
  return { commit, command };
}

function commitOf(revision) {
  const args = ['rev-parse', '--quiet', '--verify', '--end-of-options', `${revision}^{commit}`];
  try {
    return execFileSync('git', args, { cwd: ROOT, encoding: 'utf8' }).trim();
  } catch {
    return fail(`--against needs a commit of this repository, and "${revision}" is not one.`);
  }
}
