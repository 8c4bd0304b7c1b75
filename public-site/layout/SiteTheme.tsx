import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { chipColors } from '../../contract/color';
import { companyOf } from '../../contract/company';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import { SettingsContext } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import './site.css';

/** Loads the company's settings, and gives a page its colour and icon. */
export function SiteTheme({ children }: { children: ReactNode }) {
  const { data, error } = usePublicList<PublicSetting>(PUBLIC_CALLS.settings);
  const { color, icon } = companyOf(data ?? []);
  const tokens: CSSProperties & Record<`--${string}`, string> = {
    '--accent': color,
    '--on-accent': chipColors(color).color,
  };

  // The server has put it there already, but the host of a static build has not.
  useEffect(() => {
    if (data) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  }, [data, icon]);

  return (
    <SettingsContext value={error ? [] : data}>
      <div className="site" style={tokens}>
        {children}
      </div>
    </SettingsContext>
  );
}
