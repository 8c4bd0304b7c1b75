import { useEffect, useState } from 'react';

const DELAY_MS = 500;

/** A value, once it has stopped changing. */
export function useDebounced<Value>(value: Value, delayMs = DELAY_MS): Value {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), delayMs);
    return () => clearTimeout(timer);
  }, [value, delayMs]);
  return settled;
}
