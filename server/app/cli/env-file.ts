import { existsSync, readFileSync } from 'node:fs';
import { StartupError } from '../../refusal';

/** A value without quotes that has a `#` with no space before it. */
const CUT_VALUE = /^\s*(?:export\s+)?(\w+)\s*=[ \t]*(?![\s"'`])(?:[^#\r\n]*[^#\s])?(?<![ \t])#/m;

/** Loads settings that the environment lacks. Node takes any `#` outside quotes for a comment, even in a password. */
export function loadEnvFile(path: string): void {
  if (!existsSync(path)) return;
  const [, name] = CUT_VALUE.exec(readFileSync(path, 'utf8')) ?? [];
  if (name) {
    const advice = name.endsWith('_URL') ? 'Write it as %23' : 'Put the value in quotes';
    throw new StartupError(`${name} in ${path} has a #, which would cut it short. ${advice}.`);
  }
  process.loadEnvFile(path);
}
