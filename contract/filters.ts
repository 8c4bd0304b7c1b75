const PRESENCE = ['is_null', 'is_not_null'] as const;
const ORDER = ['greater_than', 'greater_than_equal', 'less_than', 'less_than_equal'] as const;
const SUBSTRING = ['contain', 'not_contain'] as const;
const EDGES = ['start_with', 'end_with'] as const;
const EQUALITY = ['equal', 'not_equal'] as const;

export const CONDITIONS = [...SUBSTRING, ...EQUALITY, ...EDGES, ...ORDER, ...PRESENCE] as const;
export type Condition = (typeof CONDITIONS)[number];

/** The conditions that suit each kind of column. The first is the one a new filter starts with. */
export const CONDITIONS_BY_KIND = {
  text: [...SUBSTRING, ...EQUALITY, ...EDGES, ...PRESENCE],
  number: [...EQUALITY, ...ORDER, ...PRESENCE],
  date: [...EQUALITY, ...ORDER, ...PRESENCE],
  boolean: [...EQUALITY, ...PRESENCE],
} as const satisfies Record<string, readonly Condition[]>;
export type FilterKind = keyof typeof CONDITIONS_BY_KIND;

export interface Filter {
  field: string;
  condition: Condition;
  value?: string | number | boolean | null;
}

export function takesValue(condition: Condition): boolean {
  return condition !== 'is_null' && condition !== 'is_not_null';
}
