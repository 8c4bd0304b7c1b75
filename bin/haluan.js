#!/usr/bin/env node
import { existsSync } from 'node:fs';
import { nodeVersionProblem } from './node-version.js';

const built = new URL('../dist/server/main.js', import.meta.url);
const problem =
  nodeVersionProblem() ?? (!existsSync(built) && 'Haluan is not built yet. Run "npm run build" first.');
if (problem) {
  console.error(problem);
  process.exitCode = 1;
} else {
  await import(built.href);
}
