import fc from 'fast-check';

/** Any decimal of up to 15 digits with this many decimals, as the API answers it. Short and long ones are alike in number. */
export function decimals(scale) {
  return fc
    .tuple(fc.boolean(), fc.integer({ min: 1, max: 15 }), fc.stringMatching(/^[1-9]\d{14}$/), fc.nat(scale))
    .map(([isNegative, length, digits, used]) => {
      const padded = digits.slice(0, length).padStart(used + 1, '0');
      const whole = padded.slice(0, padded.length - used);
      const fraction = padded.slice(whole.length).padEnd(scale, '0');
      return `${isNegative ? '-' : ''}${whole}${fraction && `.${fraction}`}`;
    });
}
