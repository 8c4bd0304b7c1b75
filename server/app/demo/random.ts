export interface Random {
  /** From 0 up to, but not including, 1. */
  next(): number;
  /** Both ends included. */
  between(min: number, max: number): number;
  chance(probability: number): boolean;
  /** Earlier items come more often, as a few large customers do. */
  pick<Item>(items: readonly Item[]): Item;
}

/** The Park-Miller generator: poor for secrets, and plenty for sample data that must repeat. */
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
