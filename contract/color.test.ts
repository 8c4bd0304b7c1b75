import { expect, test } from 'vitest';
import { chipColors } from './color';

test.each([
  ['#000000', '#ffffff'],
  ['#0b63ce', '#ffffff'],
  ['#757575', '#ffffff'],
  ['#777777', '#000000'],
  ['#ff0000', '#000000'],
  ['#fbbf24', '#000000'],
])('text on %s is %s', (backgroundColor, color) => {
  expect(chipColors(backgroundColor)).toEqual({ backgroundColor, color });
});

test('what is no colour never reaches a style', () => {
  expect(chipColors('url(//example.com)').backgroundColor).toBe('#000000');
});
