import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { PASSWORD } from '../../server/testing/accounts';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export function scratchFolder() {
  const path = mkdtempSync(join(tmpdir(), 'haluan-'));
  return { path, remove: () => rmSync(path, { recursive: true, force: true }) };
}

/** Runs the built command line in `folder`, which is also where it keeps its data. No `.env` of the checkout is read. */
export function haluan(args, folder, env = {}, root = ROOT) {
  return runScript(join(root, 'bin/haluan.js'), args, folder, env);
}

/** Like `haluan`, under a line of shell in which `"$@"` is the command, such as to limit or redirect it. */
export function haluanUnder(shell, args, folder, env = {}) {
  return runProgram(
    'bash',
    ['--norc', '-c', shell, 'bash', process.execPath, join(ROOT, 'bin/haluan.js'), ...args],
    folder,
    env,
  );
}

export function runScript(script, args, folder, env = {}) {
  return runProgram(process.execPath, [script, ...args], folder, env);
}

function runProgram(program, args, folder, env) {
  const child = spawn(program, args, {
    cwd: folder,
    env: { PATH: process.env.PATH, PORT: '0', ADMIN_PASSWORD: PASSWORD, RATE_LIMITS: 'off', ...env },
  });
  const output = { stdout: '', stderr: '' };
  for (const name of ['stdout', 'stderr']) child[name].on('data', (chunk) => (output[name] += chunk));
  const exited = once(child, 'close').then(([code]) => code);

  return {
    output,
    pid: child.pid,
    exited,
    /** Resolves with the address once it is printed. */
    listening: () =>
      new Promise((resolve, reject) => {
        child.stdout.on('data', () => {
          const [, url] = /Haluan is at (\S+),/.exec(output.stdout) ?? [];
          if (url) resolve(url);
        });
        void exited.then(() => reject(new Error(`The server ended: ${output.stderr}`)));
      }),
    stop(signal = 'SIGTERM') {
      child.kill(signal);
      return exited;
    },
  };
}
