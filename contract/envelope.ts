/** The shape of every JSON answer. */
export interface Envelope<Data> {
  message: string;
  data: Data;
}

/** One page of a `datatables` call. */
export interface Page<Item> {
  result: Item[];
  total_data: number;
}

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** The `data` of an answer. Some APIs nest it one level deeper, so both are read. */
export function payloadOf(body: unknown): unknown {
  const data = isObject(body) ? body.data : undefined;
  return isObject(data) && !('id' in data) && typeof data.data === 'object' ? data.data : data;
}

/** The rows of a list, whether it came as a page, a page one level shallower, or a bare array. */
export function pageOf<Item>(body: unknown): Page<Item> {
  for (const candidate of [payloadOf(body), body]) {
    if (Array.isArray(candidate)) return { result: candidate, total_data: candidate.length };
    if (isObject(candidate) && Array.isArray(candidate.result)) {
      return {
        result: candidate.result,
        total_data: Number(candidate.total_data ?? candidate.result.length),
      };
    }
  }
  return { result: [], total_data: 0 };
}
