import { expect, test } from 'vitest';
import { ApiError } from './api-error';
import { pageOf, payloadOf } from './envelope';

test.each([
  [{ data: 'From data', message: 'From message' }, 'From data'],
  [{ data: null, message: 'From message' }, 'From message'],
  [{ data: null, message: '' }, 'From the transport'],
  ['<html>Bad Gateway</html>', 'From the transport'],
])('the text of %j is %s', (body, text) => {
  expect(new ApiError(400, body, 'From the transport')).toMatchObject({ message: text, fields: {} });
});

test('with nothing to go by, the text is the fixed one', () => {
  expect(new ApiError(500, undefined).message).toBe('Internal Server Error');
});

test('field errors may be texts or lists of them', () => {
  expect(new ApiError(422, { data: { name: ['Too long.', 'Taken.'], eta: 'Too early.' } }).fields).toEqual({
    name: 'Too long. Taken.',
    eta: 'Too early.',
  });
});

test('a row may be nested one level deeper, and a list one level shallower', () => {
  const [row, page] = [{ id: 1 }, { result: [{ id: 1 }], total_data: 9 }];
  expect([{ data: row }, { data: { data: row } }].map(payloadOf)).toEqual([row, row]);
  expect([{ data: page }, page].map(pageOf)).toEqual([page, page]);
  expect(pageOf({ data: [row] })).toEqual({ result: [row], total_data: 1 });
});
