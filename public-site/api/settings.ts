import { createContext, use } from 'react';
import { companyOf, type Company } from '../../contract/company';
import { LINK } from '../../contract/links';

/** The company has no name while its settings load. */
export const CompanyContext = createContext<Company>({ ...companyOf([]), name: '' });

export function useSettings() {
  const { setting, name, logo, icon, language } = use(CompanyContext);
  return { setting, logo, icon, language, company: name };
}

/** An address that is safe to link to. Our server stores no other, but another API might. */
export function safeLink(address: string | null | undefined): string | undefined {
  return address && LINK.test(address) ? address : undefined;
}
