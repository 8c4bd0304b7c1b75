import { expect, test } from 'vitest';
import { formOf } from '../testing/api-client';
import { picture } from '../testing/files';
import { zipped } from '../testing/spreadsheets';
import { sharedServer } from '../testing/test-server';

const server = sharedServer();
const padded = (start) => Buffer.concat([Buffer.from(start, 'latin1'), Buffer.alloc(200)]);

test.each([
  ['waybill.pdf', '%PDF-1.7\n', 200],
  ['photo.JPG', picture().jpeg().toBuffer(), 200],
  ['IMG_0001.HEIC', padded('\0\0\0\x18ftypheic\0\0\0\0mif1heic'), 200],
  ['packing.xls', padded('\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1'), 200],
  ['order.eml', 'From: a@example.com\r\nContent-Type: text/html\r\n\r\n<html></html>', 200],
  ['pib.xml', '<?xml version="1.0"?><PIB/>', 200],
  ['list.txt', Buffer.from('\ufeffB/L\tETA', 'utf16le'), 200],
  ['papers.zip', zipped({ 'a.txt': 'a' }), 200],
  ['codes.csv', 'MZ001,Maputo', 200],
  ['.bat', 'echo hi', 415],
  ['table.pdf', '<table><script>1</script></table>', 415],
  ['note.xml', '<!-- a > b --><html><script>1</script>', 415],
  ['setup.exe', '%PDF-1.7\n', 415],
  ['invoice.pdf', padded('MZ\x90\0'), 415],
  ['invoice', padded('\x7fELF\x02\x01'), 415],
  ['run.txt', '#!/bin/sh\n', 415],
  ['page.html', 'Hello', 415],
  ['page.pdf', '\ufeff\n<!-- x --><!DOCTYPE html><p>', 415],
  ['page.txt', Buffer.from('\ufeff<html>', 'utf16le'), 415],
  ['logo.png', '<?xml version="1.0"?>\n<svg onload="x()"/>', 415],
])('an upload named %s is judged by what it holds too', async (name, content, status) => {
  expect(
    (await server.admin.post('transaction_status/upload', formOf({ file: new File([await content], name) })))
      .status,
  ).toBe(status);
});
