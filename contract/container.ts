import { loosen } from './folding';

/** Whether a container's number has the shape and the check digit of ISO 6346, however it is spaced. */
export function isContainerNumber(text: string): boolean {
  const number = loosen(text);
  if (!/^[a-z]{3}[ujz]\d{7}$/.test(number)) return false;
  const sum = [...number.slice(0, 10)].reduce((total, character, at) => {
    // Letters count from 10, and skip the multiples of 11.
    const plain = parseInt(character, 36);
    return total + (plain + Math.floor(Math.max(0, plain - 1) / 10)) * 2 ** at;
  }, 0);
  return (sum % 11) % 10 === Number(number[10]);
}
