import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

/** The scripts use only Node's own modules until they have installed the rest. */

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** Runs a command in the project's folder, and says whether it succeeded. */
export function attempt(command, args, env = {}) {
  // On Windows, npm and npx are batch files, which only a shell can start.
  const shell = process.platform === 'win32' && command !== process.execPath;
  return (
    spawnSync(command, args, { cwd: ROOT, stdio: 'inherit', shell, env: { ...process.env, ...env } })
      .status === 0
  );
}

/** Runs a command, and ends this process if it fails. */
export function run(command, args, env) {
  if (!attempt(command, args, env)) fail(`"${command} ${args.join(' ')}" failed.`);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
