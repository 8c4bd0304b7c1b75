import { expect, test } from 'vitest';
import { readEquipment, teuPerBox } from './container-sizes';

test.each([
  ['2x40HC', 4],
  ["1x20' + 1x40'", 3],
  ["2 X 40' HC", 4],
  ['1×20GP, 2×45HC', 5],
  ['3*20DC', 3],
  ['40HQ', 2],
  ['40HC x 2', 4],
  ["20' x 3", 3],
  ['20x40HC', 40],
  ['40x20GP', 40],
  ['1x20 1x40', 3],
  ['1x20GP 2x40HC', 5],
  ['20GP 40HC', 3],
  ['1x20 dan 1x40', 3],
  ['2 unit 40ft', 4],
  ['2 40HC', 4],
  ['1x40 high cube', 2],
  ['1x40RF/2x20OT', 4],
  ['1x40’HC', 2],
  ['2x20 FCL', 2],
  ["20' 40'", 3],
  ['2x40HC SOC', 4],
  ['1x20GP shipper owned', 1],
  ['LCL', 0],
  ['LCL 20 cartons', 0],
  ['20.5 cbm', 0],
  ['120 pallets', 0],
  ['1x CDD', 0],
  ['', 0],
])('the booking "%s" is %d TEU', (text, teu) => {
  expect(readEquipment(text).teu).toBe(teu);
});

test.each([
  ['20GP', 1],
  ["20'", 1],
  ['20DC', 1],
  ['20', 1],
  ['40hq', 2],
  ['40 RF', 2],
  ['45HC', 2],
  ['22G1', 1],
  ['42G1', 2],
  ['45R1', 2],
  ['L5G1', 2],
  ['2x40HC', 2],
  ['HC40', 2],
  ['LCL', undefined],
  [null, undefined],
])('a box of size "%s" is %s TEU', (text, teu) => {
  expect(teuPerBox(text)).toBe(teu);
});
