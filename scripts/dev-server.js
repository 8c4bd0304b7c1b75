import { fork } from 'node:child_process';
import { once } from 'node:events';
import { stripVTControlCharacters } from 'node:util';
import { build } from 'vite';

const OUT_DIR = 'dist/dev/server';
const START_DEADLINE_MS = 120_000;
/** The next process is prepared once the page has had the processor to itself. */
const SPARE_DELAY_MS = 2_000;
const STOP_DEADLINE_MS = 2_000;

/** The API's process in development. It is built and started again on request, one restart at a time. */
export function devServer(env, onOutcome) {
  let child, spare;
  let latest = Promise.resolve();

  const newProcess = () =>
    fork(new URL('dev-process.js', import.meta.url), {
      execArgv: ['--enable-source-maps'],
      silent: true,
      env,
    });

  /** Runs a built program. It resolves with nothing once that listens, or with what it printed as errors if it ends. */
  function run(program, ...args) {
    const running = spare?.connected ? spare : newProcess();
    spare = undefined;
    running.send({ program: `${OUT_DIR}/${program}`, args });
    child = running;
    let errors = '';
    running.stderr.on('data', (chunk) => (errors = (errors + chunk).slice(-10_000))).pipe(process.stderr);
    running.stdout.pipe(process.stdout);
    const deadline = setTimeout(() => running.kill('SIGKILL'), START_DEADLINE_MS);
    return new Promise((resolve) => {
      running.stdout.on('data', (chunk) => chunk.includes('Haluan is at') && resolve());
      running.on('close', () => resolve(errors.trim() || 'The server did not start.'));
    }).finally(() => clearTimeout(deadline));
  }

  async function stop() {
    const running = child;
    if (!running || running.exitCode !== null || running.signalCode !== null) return;
    const deadline = setTimeout(() => running.kill('SIGKILL'), STOP_DEADLINE_MS);
    running.kill('SIGTERM');
    await once(running, 'exit');
    clearTimeout(deadline);
  }

  /** A whole build, since one that watches does not notice a new file that a glob would find. */
  async function rebuild(before) {
    spare ??= newProcess();
    const options = { mode: 'development', logLevel: 'silent', build: { ssr: true, outDir: OUT_DIR } };
    const [built] = await Promise.allSettled([build(options), stop()]);
    if (built.status === 'rejected') {
      console.error(built.reason.message);
      return stripVTControlCharacters(built.reason.message);
    }
    await before?.(run);
    return run('main.js', 'serve');
  }

  let isQueued = false;
  return {
    stop,

    /** `before` runs while the server is stopped. Without it, changes that come together share one restart. */
    restart(before) {
      if (isQueued && !before) return;
      isQueued = true;
      latest = latest.then(async () => {
        isQueued = false;
        const failure = await rebuild(before).catch((error) => error.message);
        if (!isQueued) onOutcome(failure);
        setTimeout(() => (spare ??= newProcess()), SPARE_DELAY_MS);
        return failure;
      });
    },

    /** Waits until no restart is left, and resolves with the reason if the server is not running. */
    async settled() {
      for (;;) {
        const awaited = latest;
        const failure = await awaited;
        if (awaited === latest) return failure;
      }
    },
  };
}
