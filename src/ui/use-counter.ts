import { useCallback, useState } from 'react';

/** Whether anything holds on, and the function to do so, which gives the one that lets go. */
export function useCounter(): [boolean, () => () => void] {
  const [count, setCount] = useState(0);
  const hold = useCallback(() => {
    setCount((now) => now + 1);
    return () => setCount((now) => now - 1);
  }, []);
  return [count > 0, hold];
}
