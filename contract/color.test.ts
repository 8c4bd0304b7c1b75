import { expect, test } from 'vitest';
import { chipColors, readableOn } from './color';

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

test.each([
  ['#ffffff', '#0b63ce', '#0b63ce'],
  ['#ffffff', '#ffffff', '#707070'],
  ['#000000', '#000000', '#7a7a7a'],
])('on %s, text in %s is written in %s', (background, color, readable) => {
  expect(readableOn(background, color, 4.5)).toBe(readable);
});
