import { useEffect, type CSSProperties, type ReactNode } from 'react';
import { chipColors } from '../../contract/color';
import { companyOf } from '../../contract/company';
import { PUBLIC_CALLS, type PublicSetting } from '../../contract/public-calls';
import { CompanyContext } from '../api/settings';
import { usePublicList } from '../api/use-public-call';
import './site.css';

/** Loads the company's settings, and gives a page its colour and icon. */
export function SiteTheme({ children }: { children: ReactNode }) {
  const { data, error } = usePublicList<PublicSetting>(PUBLIC_CALLS.settings);
  const company = companyOf(data ?? []);
  const { color, icon } = company;
  const tokens: CSSProperties & Record<`--${string}`, string> = {
    '--accent': color,
    '--on-accent': chipColors(color).color,
  };

  // The server has put it there already, but the host of a static build has not.
  useEffect(() => {
    if (data) document.querySelector('link[rel=icon]')?.setAttribute('href', icon);
  }, [data, icon]);

  return (
    <CompanyContext value={data || error ? company : { ...company, name: '' }}>
      <div className="site" style={tokens}>
        {children}
      </div>
    </CompanyContext>
  );
}
