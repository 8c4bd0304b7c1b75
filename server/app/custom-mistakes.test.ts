import { expect, test } from 'vitest';
import { schemaFiles } from '../../resources';
import { customOutlines, findCustomMistakes } from './custom-mistakes';

test('the outline of a file has its exports, under their exported names, and the keys of its objects', () => {
  expect(customOutlines()['src/custom/transaction.tsx']).toMatchObject({
    bulkActions: [],
    cells: ['is_publish', 'eta'],
  });
  expect(findCustomMistakes(customOutlines(), schemaFiles())).toEqual([]);
});

test.each([
  ['ports.tsx', {}, 'it is for no resource or screen. Rename it to port.tsx'],
  ['port.ts', {}, 'it is for no resource or screen. Rename it to port.tsx'],
  ['shipment-method.tsx', {}, 'it is for no resource or screen. Rename it to shippment_method.tsx'],
  ['lorry.tsx', {}, 'it is for no resource or screen. Name it after one of audit, banner,'],
  [
    'port.tsx',
    { cells: ['id', 'created_at', 'nmae'] },
    'cells has "nmae", which is no column of port. Choose one of id, name, code',
  ],
  ['user.tsx', { cells: ['password'] }, 'cells has "password", which is no column of user'],
  [
    'consignee.tsx',
    { inputs: ['total_address'] },
    'inputs has "total_address", which is no input of consignee',
  ],
  ['port.tsx', { rowAction: [], '*': [] }, 'nothing uses its export "rowAction". It may export Page, cells'],
  ['audit.tsx', { Page: [], cells: [] }, 'nothing uses its export "cells". It may export Page.'],
])('%s with %j is told', (name, outline, mistake) => {
  const path = `src/custom/${name}`;
  expect(findCustomMistakes({ ...customOutlines(), [path]: outline }, schemaFiles())).toEqual([
    expect.stringContaining(`${path}: ${mistake}`),
  ]);
});

test('a screen without a page is told where to put one', () => {
  expect(findCustomMistakes({ ...customOutlines(), 'src/custom/audit.tsx': {} }, schemaFiles())).toEqual([
    'resources/screens/history.ts: this screen has no page. Export one as Page from src/custom/audit.tsx.',
  ]);
});
