import { createContext, use } from 'react';
import { companyOf } from '../../contract/company';
import { LINK } from '../../contract/links';
import type { PublicSetting } from '../../contract/public-calls';

/** Undefined while the settings load. */
export const SettingsContext = createContext<readonly PublicSetting[] | undefined>(undefined);

export function useSettings() {
  const settings = use(SettingsContext);
  const { setting, name, logo, icon, language } = companyOf(settings ?? []);
  return { setting, logo, icon, language, company: settings ? name : '' };
}

/** An address that is safe to link to. Our server stores no other, but another API might. */
export function safeLink(address: string | null | undefined): string | undefined {
  return address && LINK.test(address) ? address : undefined;
}
