import { useEffect, useState } from 'react';
import { useLocation } from 'react-router-dom';

/**
 * A key for this showing of the page. It also changes when Back wakes the page from the browser's memory,
 * since the shipment may have moved on, or its link may have been revoked.
 */
export function useVisit(): string {
  const { key } = useLocation();
  const [wakings, setWakings] = useState(0);
  useEffect(() => {
    const count = ({ persisted }: PageTransitionEvent) => persisted && setWakings((before) => before + 1);
    addEventListener('pageshow', count);
    return () => removeEventListener('pageshow', count);
  }, []);
  return `${key} ${wakings}`;
}
