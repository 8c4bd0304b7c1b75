import { expect, test } from 'vitest';
import { nodeVersionProblem } from '../bin/node-version.js';

test('the Node versions that Vite does not support are refused', () => {
  const versions = ['18.20.4', '20.18.3', '20.19.0', '21.7.3', '22.11.0', '22.12.0', '24.0.0', '26.10.0'];
  expect(versions.filter((version) => !nodeVersionProblem(version))).toEqual([
    '20.19.0',
    '22.12.0',
    '24.0.0',
    '26.10.0',
  ]);
});
