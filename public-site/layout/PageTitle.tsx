import { useSettings } from '../api/settings';

export function PageTitle({ children }: { children: string }) {
  return <title>{[children, useSettings().company].filter(Boolean).join(' · ')}</title>;
}
