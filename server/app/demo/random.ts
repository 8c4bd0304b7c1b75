export interface Random {
  /** Returns a number from 0 up to, but not including, 1. */
  next(): number;
  /** Returns an integer from `min` to `max`, both included. */
  between(min: number, max: number): number;
  chance(probability: number): boolean;
  /** Picks earlier items more often, to imitate a few large customers. */
  pick<Item>(items: readonly Item[]): Item;
}

/** Returns a Park-Miller generator, which is unfit for secrets but good enough for repeatable sample data. */
export function seededRandom(seed: number): Random {
  const modulus = 2_147_483_647;
  let state = seed;
  const next = () => ((state = (state * 48_271) % modulus) - 1) / (modulus - 1);
  return {
    next,
    between: (min, max) => min + Math.floor(next() * (max - min + 1)),
    chance: (probability) => next() < probability,
    pick(items) {
      const item = items[Math.floor(next() ** 1.4 * items.length)];
      if (item === undefined) throw new RangeError('There is nothing to pick from.');
      return item;
    },
  };
}
