import type { OnProgress } from '../../records/core/reader';

const LINE_EVERY_MS = 1_000;

/** Prints a line when an upgrade begins another kind of work, and at most one a second while that work goes on. */
export function progressPrinter(print: (line: string) => void): { onProgress: OnProgress; finish(): void } {
  const start = performance.now();
  let last: { work: string; at: number } | undefined;
  return {
    onProgress(work, count) {
      if (last?.work === work && performance.now() - last.at < LINE_EVERY_MS) return;
      last = { work, at: performance.now() };
      const [done, total] = [count?.done, count?.total].map((number) => number?.toLocaleString('en'));
      print(`Upgrading the database: ${work}${count ? `, ${done} of ${total} done` : ''}.`);
    },
    finish() {
      if (last) print(`The upgrade took ${((performance.now() - start) / 1000).toFixed(1)} seconds.`);
    },
  };
}
