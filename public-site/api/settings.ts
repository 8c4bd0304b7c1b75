import { createContext, use } from 'react';
import { BRAND } from '../../contract/brand';
import { LINK } from '../../contract/links';
import type { PublicSetting } from '../../contract/public-calls';

/** Undefined while the settings load. */
export const SettingsContext = createContext<readonly PublicSetting[] | undefined>(undefined);

export function useSettings() {
  const settings = use(SettingsContext);
  const setting = (key: string) => settings?.find((entry) => entry.key === key)?.value || undefined;
  return { setting, company: settings ? (setting('company_name') ?? BRAND.name) : '' };
}

/** An address that is safe to link to. Our server stores no other, but another API might. */
export function safeLink(address: string | null | undefined): string | undefined {
  return address && LINK.test(address) ? address : undefined;
}
