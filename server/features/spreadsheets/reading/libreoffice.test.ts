import { readFileSync } from 'node:fs';
import { expect, onTestFinished, test, vi } from 'vitest';
import { boxesOf, commit, importShipments, invoicesOf } from '../../../testing/spreadsheets';
import { ownServer } from '../../../testing/test-server';

/** Both samples were saved by LibreOffice Calc, with `soffice --convert-to xlsx`. */
const sample = (name) => readFileSync(new URL(`samples/${name}`, import.meta.url));

test('a sheet with merged, hidden, struck and calculated cells is read as LibreOffice shows it', async () => {
  const { admin } = await ownServer();
  const { shipments, errors } = await importShipments(admin, sample('libreoffice.xlsx'));
  expect(errors).toEqual([]);
  expect(shipments).toMatchObject([
    {
      bl: '0062655779',
      etd: '2026-08-17',
      eta: '2026-09-14',
      vessel: 'KM Baru',
      weight_kg: '1250.50',
      last_free_day: null,
      remark: null,
    },
  ]);
  expect([invoicesOf(shipments[0]), boxesOf(shipments[0])]).toEqual([
    ['INV-1', 'INV-2'],
    ['HLNU1000012 40HC', 'HLNU1000028 40HC'],
  ]);
});

test('an export that LibreOffice has opened and saved changes nothing', async () => {
  // The sample is the export of these shipments, created at this moment.
  vi.useFakeTimers({ toFake: ['Date'], now: Date.parse('2026-09-20T03:00:00Z') });
  onTestFinished(() => void vi.useRealTimers());
  const { admin } = await ownServer();
  await commit(admin, 'transaction', sample('exported-shipments.csv'));
  expect(await commit(admin, 'transaction', sample('libreoffice-export.xlsx'))).toMatchObject({
    unchanged: 3,
    errors: [],
    warnings: [],
  });
});
