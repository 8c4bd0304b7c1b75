import { withQuery } from './api-address';
import type { CustomerLanguage } from './label';

/** Addresses that the site, the admin and the server link to. */
export const PATHS = {
  admin: '/admin',
  login: '/admin/login',
  dashboard: '/admin/dashboard',
  account: '/admin/account',
  home: '/',
  services: '/our-service',
  process: '/business-process',
  partners: '/partner-business',
  contact: '/contact-us',
  forbidden: '/403',
  trackingSearch: '/track-shippment',
  trackingResult: '/track-shippment/detail',
  customer: '/my-shipments',
} as const;

/** The pages that search engines should know. */
export const INDEXED_PATHS = [
  PATHS.home,
  PATHS.services,
  PATHS.process,
  PATHS.partners,
  PATHS.trackingSearch,
  PATHS.contact,
];

export function adminPath(route: string | undefined): string {
  return `${PATHS.admin}/${route ?? ''}`;
}

/** The number goes in the query, where its slashes are safe. `ref` picks one of several shipments that have it. */
export function trackingPath(number: string, ref?: string, lang?: CustomerLanguage): string {
  return withQuery(PATHS.trackingResult, { id: number, ref, lang });
}

export function privateTrackingPath(key: string, lang?: CustomerLanguage): string {
  return withQuery(PATHS.trackingResult, { key, lang });
}

export function customerPath(key: string): string {
  return withQuery(PATHS.customer, { key });
}
