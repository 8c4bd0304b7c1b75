import { expect, test } from 'vitest';
import { ApiError } from './api-error';
import { createKeyedSender } from './idempotency-keys';

const [form, otherForm] = [{}, {}];
const store = (body, from = form) => ({ path: 'shipper/store', body, form: from });
const publish = (body) => ({ path: 'transaction/publish/1', body });

test.each([
  ['the same save', [store('a'), store('a')], 0, true],
  ['an edited save from the same form', [store('a'), store('b')], 0, true],
  ['another record from another form', [store('a'), store('b', otherForm)], 0, false],
  ['the same save after another write', [store('a'), publish(1), store('a')], 0, true],
  ['the same change', [publish(1), publish(1)], 503, true],
  ['a change that was undone in between', [publish(1), publish(0), publish(1)], 0, false],
  ['a save that was refused', [store('a'), store('a')], 422, false],
  ['a save after the second try got through', [store('a'), store('a'), store('a')], 0, false],
])('after a failure, %s', async (_case, writes, status, hasSameKey) => {
  const [send, keys] = [createKeyedSender(), []];
  for (const write of writes) {
    const answer = async (header) =>
      keys.push(header['idempotency-key']) === 1 && Promise.reject(new ApiError(status, undefined));
    await send(write, answer).catch(() => undefined);
  }
  expect(keys.at(-1) === keys[0]).toBe(hasSameKey);
});
