import { expect, test } from 'vitest';
import { isContainerNumber } from './container';

test.each(['CSQU3054383', 'TEXU3070079', 'APZU4812090', 'ARDU1824900', 'csqu 305438-3'])(
  '%s is a container number',
  (text) => expect(isContainerNumber(text)).toBe(true),
);

test.each(['TEXU3070070', 'MSCU1234567', 'CSQA3054383', 'CSQU305438', ''])('"%s" is none', (text) =>
  expect(isContainerNumber(text)).toBe(false),
);
