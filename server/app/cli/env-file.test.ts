import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { loadEnvFile } from './env-file';

function load(text) {
  const folder = mkdtempSync(join(tmpdir(), 'haluan-'));
  onTestFinished(() => {
    rmSync(folder, { recursive: true });
    delete process.env.SAMPLE;
  });
  writeFileSync(join(folder, '.env'), text);
  loadEnvFile(join(folder, '.env'));
  return process.env.SAMPLE;
}

test.each([
  ['SAMPLE="pass#word"', 'pass#word'],
  ["SAMPLE='#word' # a comment", '#word'],
  ['SAMPLE=3000 # a comment', '3000'],
  ['SAMPLE=3000 # see #2', '3000'],
  ['# SAMPLE=a#b\r\nSAMPLE=b\r\n#c', 'b'],
])('%j is read whole', (text, value) => expect(load(text)).toBe(value));

test.each([
  ['SAMPLE=pass#word', /SAMPLE in .* has a #.* quotes/],
  ['A=1\r\nexport SAMPLE=#word', /SAMPLE in .* has a #/],
  ['SAMPLE=two words#1', /SAMPLE in .* has a #/],
  ['SMTP_URL=smtp://desk:pass#word@example.com', /SMTP_URL in .*%23/],
])('%j is refused', (text, message) => expect(() => load(text)).toThrow(message));
